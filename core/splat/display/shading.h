#pragma once

#include "core/splat/paint/ink.h"

namespace playbench::splat {

/// A rectangle of a chart's texels: `low` is the first, `high` is one past the last. It may reach outside the chart.
struct TexelRect {
    Int2 low{0};
    Int2 high{0};

    [[nodiscard]] Int2 size() const { return high - low; }
    [[nodiscard]] TexelRect grown(int margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] TexelRect within(const TexelRect& other) const
    {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
};

/// Where shading is at least this, ink.glsl shows ink. It is a little under half, as smoothing thins droplets.
inline constexpr int inkEdge = 120;
/// A texel of ink changes the shading this many texels away.
inline constexpr int shadingReach = 6;

/// Smooths ink for the eye: a byte for each team and texel, `rowBytes` apart from row to row. A team's byte passes
/// `inkEdge` at the edge of its ink, climbs steeply for a texel and then gently to 255, like the side of a puddle. Ink
/// carries on past the chart's outline, so filtering shows no seam.
void shadeInk(const Ink& ink, const Chart& chart, const TexelRect& rect, std::uint8_t* pixels, std::size_t rowBytes);

} // namespace playbench::splat
