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

/// Joints that are sorted by facet, and the way to each facet's own.
class Joints {
public:
    Joints(std::vector<Joint> sorted, std::size_t facets);

    [[nodiscard]] std::span<const Joint> all() const { return m_all; }
    [[nodiscard]] std::span<const Joint> of(int facet) const
    {
        return all().subspan(m_firstOfFacet[facet], m_firstOfFacet[facet + 1] - m_firstOfFacet[facet]);
    }

private:
    std::vector<Joint> m_all;
    std::vector<std::size_t> m_firstOfFacet;
};

} // namespace playbench::splat
