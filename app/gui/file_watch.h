#pragma once

#include "app/gui/file_saver.h"
#include "views/common/settled_watcher.h"

namespace playbench {

/// Follows what other programs do to the documents' files: a clean document reloads, and a modified one asks.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch(Workspace& workspace, FileDialogs& dialogs, const FileSaver& saver);

private:
    void watchFiles();
    [[nodiscard]] bool wouldInterrupt() const;
    void lookForChanges();
    void take(OpenDocument& document, const FileStamp& stamp, const Result<Value>& onDisk);

    Workspace& m_workspace;
    FileDialogs& m_dialogs;
    const FileSaver& m_saver;
    SettledWatcher m_watcher;
    /// The versions that could not be read, so that each is reported once.
    QMap<QString, FileStamp> m_unreadable;
    LatestJob m_reading;
};

} // namespace playbench
