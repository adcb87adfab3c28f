#include "views/common/inspector.h"

#include "views/common/field_editor.h"
#include "views/common/object_model.h"
#include "views/common/reset_button.h"
#include "views/common/section.h"
#include "views/common/text.h"

#include <QScrollBar>
#include <QVBoxLayout>

namespace playbench {
namespace {

/// A vector's parts are too narrow to show the unit, so its label does.
QString inspectorLabel(const Row& row)
{
    const Type& type = row.type->shape == Shape::Optional ? *row.type->item : *row.type;
    const bool needsUnit = type.shape == Shape::Tuple && *row.unitName != '\0';
    return needsUnit ? QStringLiteral("%1 (%2)").arg(coreText(row.label), coreText(row.unitName)) : coreText(row.label);
}

/// Sorts rows into sections, in the order in which they first appear; folded sections go last.
class FormBuilder {
public:
    explicit FormBuilder(OpenDocument& document) : m_document(document) {}

    void addRecord(const std::string& path, const Type& record, const QString& title, bool isFolded)
    {
        for (const Row& row : record.rows) {
            if (row.isHidden || isObjectList(row)) {
                continue;
            }
            const std::string rowPath = joinPath(path, row.key);
            if (row.type->shape == Shape::Record) {
                addRecord(rowPath, *row.type, coreText(row.label), isFolded || row.isFolded);
            } else {
                const bool isGrouped = *row.groupName != '\0';
                Section& target =
                    section(isGrouped ? coreText(row.groupName) : title, isFolded || (isGrouped && row.isFolded));
                target.whenOpen([&target, &document = m_document, rowPath, &row] {
                    target.addRow(inspectorLabel(row), createFieldEditor(document, rowPath, *row.type, row),
                                  createResetButton(document, rowPath, row));
                });
            }
        }
    }

    QWidget* finish()
    {
        std::ranges::stable_sort(m_sections, {},
                                 [](const Entry& entry) { return std::pair(entry.isFolded, !entry.title.isEmpty()); });
        auto* form = new QWidget;
        auto* layout = new QVBoxLayout(form);
        layout->setContentsMargins({});
        layout->setSpacing(3);
        for (const Entry& entry : m_sections) {
            layout->addWidget(entry.section);
        }
        return form;
    }

private:
    struct Entry {
        QString title;
        bool isFolded = false;
        Section* section = nullptr;
    };

    Section& section(const QString& title, bool isFolded)
    {
        const auto found = std::ranges::find(m_sections, title, &Entry::title);
        if (found != m_sections.end()) {
            return *found->section;
        }
        m_sections.push_back({title, isFolded, new Section(title, isFolded)});
        return *m_sections.back().section;
    }

    OpenDocument& m_document;
    std::vector<Entry> m_sections;
};

} // namespace

Inspector::Inspector(OpenDocument& document) : m_document(document), m_forms(new QVBoxLayout)
{
    setProperty("role", "panel");
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);

    FormBuilder builder(document);
    builder.addRecord({}, document.value().type(), {}, false);
    m_forms->setContentsMargins(6, 6, 6, 6);
    m_forms->setSpacing(10);
    m_forms->addWidget(builder.finish());
    m_forms->addStretch(1);
    auto* content = new QWidget;
    content->setLayout(m_forms);
    setWidget(content);
    showSelection();
    connect(&document, &OpenDocument::selectionChanged, this, &Inspector::showSelection);
}

void Inspector::showSelection()
{
    if (m_selectionForm != nullptr) {
        m_selectionForm->hide();
        m_selectionForm->deleteLater();
        m_selectionForm = nullptr;
    }
    const auto object = selectedObject(m_document);
    if (!object) {
        return;
    }
    FormBuilder builder(m_document);
    builder.addRecord(object->path(), *object->list->type->item, object->name(), false);
    m_selectionForm = builder.finish();
    m_forms->insertWidget(0, m_selectionForm);
    verticalScrollBar()->setValue(0);
}

} // namespace playbench
