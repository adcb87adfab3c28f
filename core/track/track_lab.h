#pragma once

#include "core/base/lab.h"

namespace playbench::track {

struct Constellation;

struct Metrics {
    int stars = 0;
    int hits = 0;
    int specials = 0;
    int clashes = 0;
    double duration = 0;
    double hitsPerSecond = 0;
    double difficulty = 0;
    double peakDifficulty = 0;

    static Rows rows();
};

/// A step is a star.
[[nodiscard]] const Lab& lab();

/// The whole track of a run of this lab, however far the run has come.
[[nodiscard]] std::shared_ptr<const Constellation> constellationOf(const Run& run);

} // namespace playbench::track
