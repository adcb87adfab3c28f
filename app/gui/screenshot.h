#pragma once

#include "app/gui/main_window.h"

namespace playbench {

/// Waits for the window's documents, moves the playhead, and saves a picture in the format of the path's suffix.
[[nodiscard]] Status saveScreenshot(MainWindow& window, const QString& path, std::optional<double> time);

} // namespace playbench
