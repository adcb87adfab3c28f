#pragma once

#include "app/gui/recovery_folder.h"
#include "app/gui/workspace.h"

#include <QThreadPool>

#include <map>

namespace playbench {

/// Keeps a copy on disk of each document that a crash would lose, about a second behind the edits.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace);

    /// Writes the document's copy now, and then removes the one that it was recovered from.
    void takeOver(const OpenDocument& document, const RecoveryCopy& old);
    /// The user has saved or discarded everything.
    void stop();

    /// Whether the disk has yet to catch up.
    [[nodiscard]] bool isBehind() const { return m_delay.isActive() || m_unfinishedWrites > 0; }

private:
    struct Entry {
        int number = 0;
        bool isOutdated = false;
        std::optional<RecoveryCopy> copy;
    };

    void follow(const OpenDocument& document);
    void forget(const OpenDocument* document);
    void noteChange(const OpenDocument& document);
    void writeOutdated();
    void write(const OpenDocument& document, const std::optional<RecoveryCopy>& replaced = {});
    void removeCopy(Entry& entry);
    void noteWritten(const Status& status);

    Workspace& m_workspace;
    RecoveryFolder m_folder;
    std::map<const OpenDocument*, Entry> m_entries;
    int m_lastNumber = 0;
    int m_unfinishedWrites = 0;
    bool m_isFailing = false;
    QTimer m_delay;
    /// One thread, so that writes and removals keep their order. Last, so that it finishes first.
    QThreadPool m_disk;
};

} // namespace playbench
