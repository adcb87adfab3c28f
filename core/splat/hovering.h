#pragma once

#include "core/splat/level/level.h"

namespace playbench::splat {

/// A mesh that touches nothing, but is so near the surface below that it was surely meant to stand on it.
struct Hovering {
    std::size_t mesh = 0;
    double gap = 0;
};

[[nodiscard]] std::vector<Hovering> hoveringMeshes(const Level& level);

} // namespace playbench::splat
