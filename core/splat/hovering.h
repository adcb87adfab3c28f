#pragma once

#include "core/splat/level/level.h"

namespace playbench::splat {

/// A mesh that stands on nothing, and how far its lowest point is above a surface.
struct Hovering {
    std::size_t mesh = 0;
    double gap = 0;
};

/// One that hovers no higher than this was surely meant to stand.
inline constexpr double unmeantGap = 0.25;

[[nodiscard]] std::vector<Hovering> hoveringMeshes(const Level& level, double widestGap = unmeantGap);

} // namespace playbench::splat
