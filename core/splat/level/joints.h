#pragma once

#include "core/splat/level/facets.h"

namespace playbench::splat {

/// A stretch of a facet's edge, and the facet that ink reaches across it.
struct Joint {
    Segment3 edge;
    int facet = 0;
    int neighbour = -1; ///< -1 where the surface ends, or runs into the back of a face.
};

/// Covers every edge of every facet, sorted by facet. Facets need only touch; they need not share corners.
[[nodiscard]] std::vector<Joint> findJoints(const std::vector<Facet>& facets, const Shells& shells, Budget& budget);
/// Neighbours join across a piece that is narrower than their tolerance, so no ink could ever reach it.
void dropBridgedSlivers(std::vector<Facet>& facets, std::vector<Joint>& joints);
[[nodiscard]] std::span<const Joint> jointsOf(const std::vector<Joint>& joints, int facet);

} // namespace playbench::splat
