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

/// How far a mesh's lowest point lies below the floor or the top that it passes through; 0 if it passes through none.
[[nodiscard]] double sunkenDepth(const Level& level, std::size_t mesh);

struct Buried {
    std::size_t mesh = 0;
    double depth = 0;
};

/// Those that the room's floor cuts well above their feet, as it does a model whose origin is its middle.
[[nodiscard]] std::vector<Buried> halfBuriedMeshes(const Scenery& scenery);

} // namespace playbench::splat
