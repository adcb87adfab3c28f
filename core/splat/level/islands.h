#pragma once

#include "core/splat/level/joints.h"

namespace playbench::splat {

/// Charts between which ink can walk.
struct Island {
    std::vector<int> charts;
    double span = 0; ///< No two of its points are farther apart along the surface.
};

struct Islands {
    std::vector<Island> all;
    std::vector<int> islandOfFacet;
};

/// The facets must know their charts.
[[nodiscard]] Islands findIslands(const std::vector<Facet>& facets, const Joints& joints);

} // namespace playbench::splat
