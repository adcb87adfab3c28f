#include "views/common/open_document.h"

#include "core/catalog/labs.h"
#include "core/formats/linked_files.h"
#include "views/common/background_freeing.h"
#include "views/common/text.h"

#include <QFileInfo>

namespace playbench {

/// The only undo command: it swaps whole values, which share their large lists.
class OpenDocument::Edit final : public QUndoCommand {
public:
    Edit(OpenDocument& document, Value after, const QString& label)
        : QUndoCommand(label),
          m_document(document),
          m_before(document.m_value),
          m_after(std::move(after)),
          m_gesture(document.m_gesture)
    {
    }

    void undo() override { m_document.replaceValue(m_before); }
    void redo() override { m_document.replaceValue(m_after); }
    [[nodiscard]] int id() const override { return m_gesture > 0 ? m_gesture : -1; }

    bool mergeWith(const QUndoCommand* later) override
    {
        m_after = static_cast<const Edit*>(later)->m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    OpenDocument& m_document;
    Value m_before;
    Value m_after;
    int m_gesture;
};

OpenDocument::OpenDocument(Value value, DocumentOrigin origin)
    : m_value(std::move(value)), m_origin(std::move(origin)), m_savedValue(m_value)
{
    connect(&m_history, &QUndoStack::cleanChanged, this, &OpenDocument::titleChanged);
    connect(&m_links, &LinkWatch::changed, this, &OpenDocument::simulate);
    connect(&m_links, &LinkWatch::changed, this, &OpenDocument::linkedFileChanged);
    simulate();
}

OpenDocument::~OpenDocument()
{
    freeInBackground(std::move(m_outcome));
}

const Lab& OpenDocument::lab() const
{
    return labOf(m_value);
}

QString OpenDocument::name() const
{
    return path().isEmpty() ? m_origin.name : QFileInfo(path()).fileName();
}

void OpenDocument::noteFile(const QString& path, const FileStamp& stamp, std::optional<Value> saved)
{
    m_origin = {.name = m_origin.name, .path = path, .stamp = stamp};
    m_savedValue = std::move(saved);
    stamp.exists() && m_savedValue == m_value ? m_history.setClean() : m_history.resetClean();
    Q_EMIT titleChanged();
}

bool OpenDocument::edit(const Value& next, const QString& label)
{
    return accept(validate(next).map([&] { return next; }), label);
}

bool OpenDocument::set(const std::string& path, const std::string& json)
{
    const auto next = withAssignments(m_value, std::array{Assignment{path, json}});
    return accept(next, next ? tr("Change %1").arg(coreText(findField(*next, path)->row->label)) : QString());
}

bool OpenDocument::appendItem(const std::string& list, const std::string& json)
{
    const Field items = *findField(m_value, list);
    const std::string path = itemPath(list, items.size());
    const bool isAdded = accept(withAssignments(m_value, std::array{Assignment{path, json}}),
                                tr("Add %1").arg(coreText(items.row->itemLabel)));
    if (isAdded) {
        select(path);
    }
    return isAdded;
}

bool OpenDocument::removeItem(const std::string& list, std::size_t index)
{
    const QString label = tr("Delete %1").arg(coreText(findField(m_value, list)->row->itemLabel));
    select({});
    return accept(withoutItem(m_value, list, index), label);
}

bool OpenDocument::accept(const Result<Value>& next, const QString& label)
{
    if (!next) {
        Q_EMIT refused(errorText(inFile(name().toStdString(), next).error()));
    } else if (*next != m_value) {
        m_history.push(
            new Edit(*this, withAbsoluteLinks(*next, path().isEmpty() ? "untitled" : path().toStdString()), label));
    }
    return next.has_value();
}

void OpenDocument::select(const std::string& path)
{
    if (path != m_selection) {
        m_selection = path;
        Q_EMIT selectionChanged();
    }
}

void OpenDocument::replaceValue(const Value& value)
{
    const bool losesSelection = findField(m_value, m_selection) && !findField(value, m_selection);
    if (losesSelection) {
        select({});
    }
    m_value = value;
    simulate();
    Q_EMIT valueChanged();
}

void OpenDocument::simulate()
{
    m_failure.reset();
    m_links.follow(m_value);
    m_simulation.start([this, value = m_value, earlier = m_outcome](LatestJob::Control& control) {
        return [this, value, outcome = computeOutcome(value, earlier, control)] {
            if (outcome) {
                m_outcome = *outcome;
                m_outcome.document = value;
                Q_EMIT outcomeChanged();
            } else {
                m_failure = inFile(name().toStdString(), outcome).error();
                Q_EMIT runFailed();
                Q_EMIT refused(errorText(*m_failure));
            }
        };
    });
}

} // namespace playbench
