#pragma once

#include <QStringList>

namespace playbench {

/// The newest first.
[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace playbench
