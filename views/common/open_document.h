#pragma once

#include "core/base/path.h"
#include "views/common/file_stamp.h"
#include "views/common/link_watch.h"
#include "views/common/outcome.h"
#include "views/common/playhead.h"

#include <QUndoStack>

namespace playbench {

/// Where a document came from. With no path and no example it is new, imported or recovered.
struct DocumentOrigin {
    QString name; ///< What it goes by while it has no path.
    QString path;
    FileStamp stamp; ///< Of the version of the file that the user knows.
    QString example; ///< `example:NAME`
};

/// A document in a tab: its value and history, what it gives when run, and what its panels share.
class OpenDocument : public QObject {
    Q_OBJECT

public:
    OpenDocument(Value value, DocumentOrigin origin);
    ~OpenDocument() override;

    [[nodiscard]] const Value& value() const { return m_value; }
    [[nodiscard]] const Lab& lab() const;
    [[nodiscard]] const QString& path() const { return m_origin.path; }
    [[nodiscard]] const DocumentOrigin& origin() const { return m_origin; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool isModified() const { return !m_history.isClean(); }
    /// What its file held when it was last read or written.
    [[nodiscard]] const std::optional<Value>& savedValue() const { return m_savedValue; }
    /// From now on the document counts as modified, unless the file exists and `saved` is its value.
    void noteFile(const QString& path, const FileStamp& stamp, std::optional<Value> saved);

    /// One undo step, unless nothing changes. An invalid value is refused, and the window says why.
    bool edit(const Value& next, const QString& label);
    /// The undo step takes its label from the row.
    bool set(const std::string& path, const std::string& json);
    /// Selects the new item.
    bool appendItem(const std::string& list, const std::string& json);
    bool removeItem(const std::string& list, std::size_t index);

    /// `change<track::Document>(tr("Reverse"), [](auto& document) { ... })`
    template <typename Document, typename Change> bool change(const QString& label, const Change& apply)
    {
        Document copy = m_value.as<Document>();
        apply(copy);
        return edit(Value::of(std::move(copy)), label);
    }

    /// The edits between these two make one undo step.
    void beginGesture() { m_gesture = ++m_lastGesture; }
    void endGesture() { m_gesture = 0; }
    [[nodiscard]] QUndoStack& history() { return m_history; }

    /// The latest that is ready. Its recording is null until a run has succeeded.
    [[nodiscard]] const Outcome& outcome() const { return m_outcome; }
    [[nodiscard]] bool isOutcomeCurrent() const { return m_outcome.document.data() == m_value.data(); }
    /// Why the present value cannot be run.
    [[nodiscard]] const std::optional<Error>& failure() const { return m_failure; }
    [[nodiscard]] LatestJob& simulation() { return m_simulation; }

    [[nodiscard]] Playhead& playhead() { return m_playhead; }
    /// A dotted path such as `bombs.3` or `stars.17`, or empty. See `itemIndex`.
    [[nodiscard]] const std::string& selection() const { return m_selection; }
    void select(const std::string& path);

Q_SIGNALS:
    void valueChanged();
    void outcomeChanged();
    void runFailed();
    /// Another program has changed a model, a song or a map that the document names.
    void linkedFileChanged();
    /// Its page has made the lab's view, so the playhead has its range.
    void shown();
    void selectionChanged();
    /// The name or the modified mark.
    void titleChanged();
    /// The window shows the message.
    void refused(const QString& message);
    /// The same for news that is no failure.
    void noted(const QString& message);
    /// From now on the status bar shows the job whenever it takes long, with a button that cancels it.
    void watchRequested(playbench::LatestJob* job, const std::function<QString(double progress)>& describe);
    /// The window opens the value in a tab of its own.
    void openRequested(const playbench::Value& document, const QString& name);

private:
    class Edit;

    bool accept(const Result<Value>& next, const QString& label);
    void replaceValue(const Value& value);
    void simulate();

    Value m_value;
    DocumentOrigin m_origin;
    std::optional<Value> m_savedValue;
    int m_gesture = 0;
    int m_lastGesture = 0;
    Outcome m_outcome;
    std::optional<Error> m_failure;
    std::string m_selection;
    Playhead m_playhead;
    QUndoStack m_history;
    LinkWatch m_links;
    LatestJob m_simulation;
};

} // namespace playbench
