#pragma once

#include "core/splat/level/chart.h"

namespace playbench::splat {

/// Takes one plane to another so that an edge of the first lies along the same edge of the second.
[[nodiscard]] Motion unfoldingBetween(const Segment2& edge, const Segment2& farEdge);

/// Sums up smooth seams, which are sorted by neighbour.
[[nodiscard]] std::vector<Border> makeBorders(std::span<const Seam> seams);

} // namespace playbench::splat
