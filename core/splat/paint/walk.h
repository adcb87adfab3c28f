#pragma once

#include "core/splat/level/level.h"

namespace playbench::splat {

struct WalkEnd {
    Spot spot;
    Vec2 heading{1, 0};   ///< In the plane of the chart that it ends on.
    double shortfall = 0; ///< The distance that was left when it came to an edge with nothing beyond.
    bool metCrease = false;
};

/// Goes straight ahead along the surface: up what is in the way, and down over an edge. `heading` is a unit vector.
/// `crossings` gains each point at which it leaves a chart.
[[nodiscard]] WalkEnd walk(const Level& level, Spot start, Vec2 heading, double distance,
                           std::vector<Vec3>* crossings = nullptr);

} // namespace playbench::splat
