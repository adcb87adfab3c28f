#include "views/common/field_editor.h"

#include "core/base/json_reader.h"
#include "core/base/json_writer.h"
#include "core/formats/linked_files.h"
#include "views/common/choice_box.h"
#include "views/common/icons.h"
#include "views/common/number_field.h"
#include "views/common/parameter_help.h"
#include "views/common/text.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QRandomGenerator>
#include <QToolButton>

namespace playbench {
namespace {

/// One place in a document, which controls are tied to.
struct Binding {
    OpenDocument* document;
    std::string path;
    const Row* row;
    bool isInsideOptional = false;

    [[nodiscard]] std::optional<Field> field() const
    {
        const auto found = findField(document->value(), path);
        if (found && isInsideOptional) {
            return found->size() == 1 ? std::optional(found->item(0)) : std::nullopt;
        }
        return found;
    }

    /// Calls `show` now and after every change; with nothing when the document has no such part.
    template <typename Show> void watch(QWidget* control, const Show& show) const
    {
        const auto refresh = [binding = *this, control, show] {
            const auto field = binding.field();
            control->setEnabled(field.has_value());
            show(field);
        };
        control->setObjectName(toQString(path));
        control->setAccessibleName(coreText(row->label));
        control->setAccessibleDescription(coreText(row->help));
        refresh();
        QObject::connect(document, &OpenDocument::valueChanged, control, refresh);
    }

    void store(const std::string& json) const
    {
        if (!document->set(path, json)) {
            // Puts the controls back.
            Q_EMIT document->valueChanged();
        }
    }
};

QWidget* createEditor(const Binding& binding, const Type& type);

QWidget* sideBySide(const QList<QWidget*>& controls)
{
    auto* container = new QWidget;
    auto* layout = new QHBoxLayout(container);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    for (QWidget* control : controls) {
        layout->addWidget(control, qobject_cast<QAbstractButton*>(control) != nullptr ? 0 : 1);
    }
    return container;
}

QCheckBox* createCheckBox()
{
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

QWidget* createFlagEditor(const Binding& binding)
{
    QCheckBox* box = createCheckBox();
    binding.watch(box, [box](const std::optional<Field>& field) { box->setChecked(field && field->number() != 0); });
    QObject::connect(box, &QCheckBox::clicked, box, [binding](bool isOn) { binding.store(isOn ? "true" : "false"); });
    return box;
}

QWidget* createDice(const Binding& binding)
{
    auto* dice = new QToolButton;
    dice->setIcon(themedIcon("dice-5"));
    dice->setFocusPolicy(Qt::TabFocus);
    binding.watch(dice, [](const std::optional<Field>& /*field*/) {});
    dice->setObjectName(dice->objectName() + ":dice");
    dice->setToolTip(OpenDocument::tr("Pick a seed at random"));
    dice->setAccessibleName(dice->toolTip());
    constexpr int seedsThatAreEasyToRead = 1'000'000;
    QObject::connect(dice, &QToolButton::clicked, dice, [binding] {
        binding.store(std::to_string(QRandomGenerator::global()->bounded(seedsThatAreEasyToRead)));
    });
    return dice;
}

QWidget* createNumberEditor(const Binding& binding, const Type& type, const QString& unit)
{
    const Row& row = *binding.row;
    const double usualStep = type.shape == Shape::Integer ? 1 : 0.1;
    auto* number = new NumberField({std::max(type.lowest, row.lowest), std::min(type.highest, row.highest),
                                    row.stepSize > 0 ? row.stepSize : usualStep, unit});
    binding.watch(number, [number](const std::optional<Field>& field) {
        field ? number->showNumber(field->number()) : number->showText({});
    });
    QObject::connect(number, &NumberField::numberChosen, number, [binding](double chosen) {
        binding.store(QString::number(chosen, 'g', QLocale::FloatingPointShortest).toStdString());
    });
    undoDragsWhole(*number, *binding.document);
    QObject::connect(number, &NumberField::notANumber, number,
                     [binding](const QString& text) { binding.store(toJsonString(text.toStdString())); });
    const bool isSeed = &type == &typeOf<std::uint32_t>() && std::string_view(row.key) == "seed";
    return isSeed ? sideBySide({number, createDice(binding)}) : number;
}

QWidget* createChoiceEditor(const Binding& binding, const Type& type)
{
    auto* box = new ChoiceBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Choice& choice : type.choices) {
        box->addItem(coreText(choice.label));
    }
    binding.watch(box, [box](const std::optional<Field>& field) {
        box->setCurrentIndex(field ? static_cast<int>(field->number()) : -1);
    });
    QObject::connect(box, &QComboBox::activated, box, [binding, &type](int index) {
        binding.store(toJsonString(type.choices[static_cast<std::size_t>(index)].key));
    });
    return box;
}

/// Text as it is; anything else that has no better control, as JSON.
QWidget* createLineEditor(const Binding& binding, bool isText)
{
    auto* line = new LineField;
    line->setElideMode(isLink(*binding.row) ? Qt::ElideLeft : Qt::ElideRight);
    binding.watch(line, [line, isText](const std::optional<Field>& field) {
        line->showText(!field ? QString() : toQString(isText ? field->text() : toJson(*field)));
    });
    QObject::connect(line, &LineField::committed, line, [binding, isText](const QString& text) {
        binding.store(isText ? toJsonString(text.toStdString()) : text.toStdString());
    });
    return line;
}

QWidget* createTupleEditor(const Binding& binding, const Type& type)
{
    QList<QWidget*> parts;
    const Row& row = *binding.row;
    for (std::size_t i = 0; i < type.size(type.defaults); ++i) {
        const Binding part{binding.document, itemPath(binding.path, i), &row};
        const bool isNumber = type.item->shape == Shape::Integer || type.item->shape == Shape::Real;
        parts.append(isNumber ? createNumberEditor(part, *type.item, {}) : createEditor(part, *type.item));
        if (i < row.partLabels.size()) {
            parts.back()->setToolTip(plainToolTip(coreText(row.partLabels[i]) + '\n' +
                                                  parameterHelp(binding.document->value(), binding.path, row)));
            parts.back()->setAccessibleName(coreText(row.label) + ' ' + coreText(row.partLabels[i]));
        }
    }
    return sideBySide(parts);
}

void clampIntoRange(const Slot& slot)
{
    const Type& type = *slot.type;
    if (type.shape == Shape::Integer || type.shape == Shape::Real) {
        type.setNumber(slot.data, std::clamp(type.number(slot.data), slot.row->lowest, slot.row->highest));
    }
    for (std::size_t i = 0; type.shape == Shape::Tuple && i < type.size(slot.data); ++i) {
        clampIntoRange(slot.item(i));
    }
}

/// What an optional starts as when it is switched on: its owner's default if that has one.
std::string firstValueOf(const Binding& binding, const Type& item)
{
    const std::size_t dot = binding.path.rfind('.');
    const Type& owner =
        *findField(binding.document->value(), binding.path.substr(0, dot == std::string::npos ? 0 : dot))->type;
    if (owner.findRow(binding.row->key) == binding.row) {
        if (const Field usual = Field{&owner, nullptr, owner.defaults}.member(*binding.row); usual.size() == 1) {
            return toJson(usual);
        }
    }
    const std::shared_ptr<void> data = item.copy(item.defaults);
    clampIntoRange({&item, binding.row, data.get()});
    return toJson(Field{&item, binding.row, data.get()});
}

QWidget* createOptionalEditor(const Binding& binding, const Type& type)
{
    QCheckBox* box = createCheckBox();
    binding.watch(box, [box](const std::optional<Field>& field) { box->setChecked(field && field->size() == 1); });
    box->setObjectName(box->objectName() + ":on");
    QObject::connect(box, &QCheckBox::clicked, box,
                     [binding, &type](bool isOn) { binding.store(isOn ? firstValueOf(binding, *type.item) : "null"); });
    return sideBySide({box, createEditor({binding.document, binding.path, binding.row, true}, *type.item)});
}

QWidget* createEditor(const Binding& binding, const Type& type)
{
    switch (type.shape) {
    case Shape::Flag:
        return createFlagEditor(binding);
    case Shape::Integer:
    case Shape::Real:
        return createNumberEditor(binding, type, coreText(binding.row->unitName));
    case Shape::Choice:
        return createChoiceEditor(binding, type);
    case Shape::Tuple:
        return createTupleEditor(binding, type);
    case Shape::Optional:
        return createOptionalEditor(binding, type);
    default:
        return createLineEditor(binding, type.shape == Shape::Text);
    }
}

} // namespace

void undoDragsWhole(NumberField& field, OpenDocument& document)
{
    QObject::connect(&field, &NumberField::draggingChanged, &field,
                     [&document](bool isDragging) { isDragging ? document.beginGesture() : document.endGesture(); });
}

QWidget* createFieldEditor(OpenDocument& document, const std::string& path, const Type& type, const Row& row)
{
    QWidget* editor = createEditor({&document, path, &row}, type);
    editor->setToolTip(plainToolTip(parameterHelp(document.value(), path, row)));
    return editor;
}

QWidget* createFieldEditor(OpenDocument& document, const std::string& path)
{
    const Field field = *findField(document.value(), path);
    return createFieldEditor(document, path, *field.type, *field.row);
}

} // namespace playbench
