#pragma once

#include "core/splat/level/chart.h"
#include "core/splat/level/joints.h"

namespace playbench::splat {

/// Groups the facets into charts with their planes and seams, and tells each facet its chart.
[[nodiscard]] std::vector<Chart> makeCharts(std::vector<Facet>& facets, const Joints& joints, const Charting& charting);

} // namespace playbench::splat
