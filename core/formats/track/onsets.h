#pragma once

#include "core/formats/track/song.h"

#include <span>

namespace playbench::track {

/// How strongly new sound starts, about 170 times a second. Quiet passages are brought part of the way up.
struct Onsets {
    double frameRate = 0;
    double firstTime = 0;
    /// All registers, which together show the tempo best.
    std::vector<float> strength;
    /// Mostly the bass and the drums, which mark the beat while the parts between them often play against it.
    std::vector<float> accent;

    [[nodiscard]] double frameAt(double time) const { return (time - firstTime) * frameRate; }
    [[nodiscard]] double seconds() const { return static_cast<double>(strength.size()) / frameRate; }
    /// The greatest value of a curve within `reach` seconds.
    [[nodiscard]] float peakNear(std::span<const float> curve, double time, double reach) const;
};

[[nodiscard]] Onsets findOnsets(const Song& song);

} // namespace playbench::track
