#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace playbench {

/// Tells when files have changed and then lain still, as editors and version control write in several steps.
class SettledWatcher : public QObject {
    Q_OBJECT

public:
    SettledWatcher();

    /// Takes the place of the earlier list. A file that was replaced rather than rewritten has to be watched anew.
    /// A missing one is watched through its folder.
    void watch(const QStringList& paths);
    /// As if a file had changed.
    void disturb() { m_settling.start(); }

Q_SIGNALS:
    void settled();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace playbench
