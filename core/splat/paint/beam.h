#pragma once

#include "core/splat/level/chart.h"

namespace playbench::splat {

/// Ink that runs in straight lines from one point, described in the plane of one chart.
struct Beam {
    enum class Spread : std::uint8_t {
        AllRound, ///< From the middle of a stamp.
        Fan,      ///< From a corner: between `fanSides`, from right through middle to left.
        Window,   ///< From another chart, unfolded into this plane: through `window`, which runs right to left.
    };

    Spread spread = Spread::AllRound;
    Spot source;
    Ellipse shape;
    double travelled = 0; ///< From the middle of the stamp to the source.
    std::array<Vec2, 3> fanSides{};
    Segment2 window;

    [[nodiscard]] double distanceToStart() const
    {
        return travelled + (spread == Spread::Window ? window.distanceTo(source.at) : 0);
    }
};

} // namespace playbench::splat
