#pragma once

#include "core/splat/paint/ink.h"

namespace playbench::splat {

class Painter;

struct Underfoot {
    std::optional<int> team; ///< None where bare surface outweighs every team.
    ByTeam<double> shares{};
};

/// The ink within `radius` of a point, along the surface. A foot smaller than a texel reads the texel under it.
[[nodiscard]] Underfoot underfoot(const Ink& ink, Painter& painter, const SurfacePoint& point, double radius);

} // namespace playbench::splat
