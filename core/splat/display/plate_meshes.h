#pragma once

#include "core/splat/display/atlas.h"

namespace playbench::splat {

struct PlateVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 3> tangent; ///< The way in which u grows.
    std::array<float, 2> uv;
    std::array<float, 2> owner; ///< The numbers of its object and its chart.
};

using PlateTriangle = std::array<PlateVertex, 3>;

/// Gives the triangles that show the level, each with the facet that it is a part of.
void forEachPlateTriangle(const Atlas& atlas,
                          const std::function<void(const Facet&, int plate, const PlateTriangle&)>& visit);

/// For each plate, the triangles that show it: three vertices each, counter-clockwise from the front.
[[nodiscard]] std::vector<std::vector<PlateVertex>> makePlateMeshes(const Atlas& atlas);

} // namespace playbench::splat
