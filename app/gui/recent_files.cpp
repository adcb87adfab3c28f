#include "app/gui/recent_files.h"

#include <QSettings>

namespace playbench {
namespace {

constexpr const char* recentKey = "files/recent";

} // namespace

QStringList recentFiles()
{
    return QSettings().value(recentKey).toStringList();
}

void addRecentFile(const QString& path)
{
    constexpr qsizetype mostFiles = 12;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.first(std::min(mostFiles, paths.size())));
}

void clearRecentFiles()
{
    QSettings().remove(recentKey);
}

} // namespace playbench
