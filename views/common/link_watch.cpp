#include "views/common/link_watch.h"

#include "core/formats/linked_files.h"
#include "views/common/text.h"

namespace playbench {

void LinkWatch::follow(const Value& document)
{
    QStringList paths;
    for (const LinkedFile& file : linkedFilesOf(document)) {
        paths.append(toQString(file.path));
    }
    paths.removeDuplicates();
    paths.sort();
    if (paths != m_stamps.keys()) {
        watch(paths);
    }
}

void LinkWatch::watch(const QStringList& paths)
{
    if (!m_watcher) {
        connect(&m_watcher.emplace(), &SettledWatcher::settled, this, [this] {
            const QMap<QString, FileStamp> before = m_stamps;
            watch(before.keys());
            if (m_stamps != before) {
                Q_EMIT changed();
            }
        });
    }
    m_watcher->watch(paths);
    m_stamps.clear();
    for (const QString& path : paths) {
        m_stamps[path] = FileStamp::of(path);
    }
}

} // namespace playbench
