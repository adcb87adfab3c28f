#pragma once

#include "views/splat/burst_focus.h"

class QWidget;

namespace playbench::splat {

/// The droplets of the burst in focus against the two laws that they follow. A click selects the nearest.
[[nodiscard]] QWidget* createSizePlot(BurstFocus& focus);
[[nodiscard]] QWidget* createShapePlot(BurstFocus& focus);

} // namespace playbench::splat
