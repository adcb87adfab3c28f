#pragma once

#include "core/splat/display/shading.h"

#include <numeric>

namespace playbench::splat {

/// How a shaded texel looks in a picture that has no shader to draw it.
struct Film {
    double amount = 0;     ///< How much of the texel is ink.
    double brightness = 1; ///< Less than 1 in the dried rim.
    int team = 0;
};

/// Takes a texel of `shadeInk`.
[[nodiscard]] inline Film filmOf(const std::uint8_t* cover, bool hasRim)
{
    // About a texel wide at the edge of a stain.
    constexpr double softness = 40;
    const std::uint8_t* deepest = std::max_element(cover, cover + teamCount);
    const double total = std::accumulate(cover, cover + teamCount, 0.0);
    const double rim = hasRim ? 1 - glm::smoothstep(0.62, 1.0, *deepest / 255.0) : 0;
    return {glm::smoothstep(inkEdge - softness, inkEdge + softness, total), 1 - (0.22 * rim),
            static_cast<int>(deepest - cover)};
}

} // namespace playbench::splat
