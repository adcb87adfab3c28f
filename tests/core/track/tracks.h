#pragma once

#include "core/track/track.h"

namespace playbench::track {

inline constexpr std::uint32_t testedSeeds = 1000;

/// A document whose weights, chances and tempo all differ from seed to seed.
inline Document variedDocument(std::uint32_t seed, int stars)
{
    Random random(seed, 99);
    Document document;
    document.seed = seed;
    document.stars = stars;
    for (double* weight : {&document.rings.small, &document.rings.medium, &document.rings.large}) {
        *weight = random.between(0.001, 1);
    }
    for (double* chance : {&document.specials.gravity, &document.specials.split, &document.specials.blackHole}) {
        *chance = random.between(0, 0.3);
    }
    document.bpm = random.between(60, 280);
    document.endless = seed % 3 == 0;
    return document;
}

/// Medium rings of the given kinds, at 120 BPM.
inline Document mediumRings(const std::vector<Kind>& kinds)
{
    Document document;
    document.stars = static_cast<int>(kinds.size());
    for (const Kind kind : kinds) {
        document.edits.edit().push_back(
            {.star = static_cast<int>(document.edits.size()), .ring = Ring::Medium, .kind = kind});
    }
    return document;
}

} // namespace playbench::track
