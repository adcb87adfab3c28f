#pragma once

#include "core/track/track.h"

namespace playbench::track {

struct Satellite {
    enum class Phase : std::uint8_t { Orbit, Hold, Coast };

    std::size_t star = 0;
    Phase phase = Phase::Orbit;
    double progress = 0;      ///< Along the sweep: 0 at the entry, 1 at the marker.
    double phaseProgress = 0; ///< Through the phase, evenly in beats.
    Vec2 position{0};
    std::optional<Vec2> twin; ///< On a split, until the twin reaches the marker.
};

/// At the instant of a star's last hit, the satellite is still on that star's marker.
[[nodiscard]] Satellite satelliteAt(const Track& track, double time);

} // namespace playbench::track
