#include "app/gui/file_watch.h"

#include "core/formats/document_file.h"
#include "views/common/text.h"

#include <QApplication>

namespace playbench {

FileWatch::FileWatch(Workspace& workspace, FileDialogs& dialogs, const FileSaver& saver)
    : m_workspace(workspace), m_dialogs(dialogs), m_saver(saver)
{
    const auto lookSoon = [this] { m_watcher.disturb(); };
    connect(&m_watcher, &SettledWatcher::settled, this, &FileWatch::lookForChanges);
    connect(&m_reading, &LatestJob::busyChanged, this, lookSoon);
    connect(&workspace, &Workspace::added, this, lookSoon);
    connect(&workspace, &Workspace::removed, this, lookSoon);
    connect(&saver, &FileSaver::saved, this, lookSoon);
    // Network folders send no events.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, lookSoon);
}

void FileWatch::watchFiles()
{
    QStringList paths;
    for (const auto& document : m_workspace.all()) {
        if (!document->path().isEmpty()) {
            paths.append(document->path());
        }
    }
    m_watcher.watch(paths);
}

bool FileWatch::wouldInterrupt() const
{
    return m_saver.isSaving() || QApplication::activeModalWidget() != nullptr ||
           QApplication::activePopupWidget() != nullptr || QApplication::mouseButtons() != Qt::NoButton;
}

void FileWatch::lookForChanges()
{
    if (m_reading.isBusy() || wouldInterrupt()) {
        m_watcher.disturb();
        return;
    }
    watchFiles();
    for (const auto& document : m_workspace.all()) {
        const QString path = document->path();
        const FileStamp stamp = FileStamp::of(path);
        if (stamp == document->origin().stamp || (stamp.exists() && stamp == m_unreadable.value(path))) {
            continue;
        }
        m_reading.start([this, path, stamp, known = document->origin().stamp](LatestJob::Control& /*control*/) {
            return [this, path, stamp, known, onDisk = loadDocument(path.toStdString())] {
                // Otherwise what was read may be out of date, and the next look decides.
                OpenDocument* open = m_workspace.findByPath(path);
                if (open != nullptr && open->origin().stamp == known && FileStamp::of(path) == stamp &&
                    !wouldInterrupt()) {
                    take(*open, stamp, onDisk);
                }
            };
        });
        return;
    }
}

void FileWatch::take(OpenDocument& document, const FileStamp& stamp, const Result<Value>& onDisk)
{
    const QString path = document.path();
    if (!stamp.exists()) {
        document.noteFile(path, stamp, document.savedValue());
        Q_EMIT m_workspace.noted(tr("%1 is no longer on disk. Save it to keep it.").arg(document.name()));
        return;
    }
    if (!onDisk || &onDisk->type() != &document.value().type()) {
        m_unreadable[path] = stamp;
        Q_EMIT m_workspace.failed(
            tr("%1 has changed on disk, but cannot be reloaded: %2")
                .arg(document.name(), onDisk ? tr("it now belongs to another lab") : errorText(onDisk.error())));
        return;
    }
    const bool isNews = *onDisk != document.value() && onDisk.value() != document.savedValue();
    const bool isClean = document.savedValue() == document.value();
    if (isNews && !isClean) {
        m_workspace.setCurrent(&document);
    }
    if (isNews && (isClean || m_dialogs.askToReload(document))) {
        document.edit(*onDisk, tr("Reload"));
        Q_EMIT m_workspace.succeeded(tr("Reloaded %1").arg(path));
    }
    document.noteFile(path, stamp, *onDisk);
}

} // namespace playbench
