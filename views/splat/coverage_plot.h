#pragma once

#include "views/splat/splat_playback.h"

namespace playbench::splat {

/// The lab's timeline: each team's percentage over time, with a dot for each of its bombs. Dragging scrubs.
[[nodiscard]] QWidget* createCoveragePlot(const SplatPlayback& playback);

} // namespace playbench::splat
