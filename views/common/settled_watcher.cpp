#include "views/common/settled_watcher.h"

#include <QFileInfo>

namespace playbench {

SettledWatcher::SettledWatcher()
{
    constexpr int settlingMilliseconds = 200;
    m_settling.setSingleShot(true);
    m_settling.setInterval(settlingMilliseconds);
    connect(&m_settling, &QTimer::timeout, this, &SettledWatcher::settled);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &SettledWatcher::disturb);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SettledWatcher::disturb);
}

void SettledWatcher::watch(const QStringList& paths)
{
    for (const QString& path : m_watcher.files() + m_watcher.directories()) {
        m_watcher.removePath(path);
    }
    for (const QString& path : paths) {
        if (const QString there = QFileInfo::exists(path) ? path : QFileInfo(path).path(); QFileInfo::exists(there)) {
            m_watcher.addPath(there);
        }
    }
}

} // namespace playbench
