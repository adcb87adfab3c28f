#pragma once

#include "core/splat/level/islands.h"
#include "core/splat/level/pages.h"

namespace playbench::splat {

struct SurfacePoint {
    Vec3 position{0};
    int facet = 0;
};

/// The surfaces that take ink. It never changes once built, so runs and threads share it.
class Level {
public:
    [[nodiscard]] static Result<std::shared_ptr<const Level>> build(Scenery scenery);

    Level(Scenery scenery, std::vector<Facet> facets, std::vector<Chart> charts, PageTable pages, Islands islands);

    [[nodiscard]] const Scenery& scenery() const { return m_scenery; }
    [[nodiscard]] const std::vector<Facet>& facets() const { return m_facets; }
    [[nodiscard]] const std::vector<Chart>& charts() const { return m_charts; }
    [[nodiscard]] const PageTable& pages() const { return m_pages; }
    [[nodiscard]] const Island& islandOf(int facet) const { return m_islands.all[m_islands.islandOfFacet[facet]]; }
    [[nodiscard]] const Bounds3& bounds() const { return m_bounds; }
    /// In square metres.
    [[nodiscard]] double paintableArea() const { return m_paintableArea; }
    [[nodiscard]] double scoredArea() const { return m_scoredArea; }

    /// With `facing`, only among the facets whose normal is within 60 degrees of it.
    [[nodiscard]] std::optional<SurfacePoint> nearest(Vec3 point, const std::optional<Vec3>& facing = {}) const;
    /// The first front of a face on the ray. `direction` is a unit vector.
    [[nodiscard]] std::optional<SurfacePoint> cast(Vec3 from, Vec3 direction, double reach) const;

    /// The widest wedge, in radians, that straight lines along the surface can miss behind the end of a seam.
    /// It is a quarter turn at the foot of a box's corner, and not positive on top.
    [[nodiscard]] double shadowAngleAt(Vec3 corner) const;

    /// Always inside the chart, never on its outline.
    [[nodiscard]] Spot spotOf(const SurfacePoint& point) const;
    [[nodiscard]] Vec3 positionOf(const Spot& spot) const;

private:
    Scenery m_scenery;
    std::vector<Facet> m_facets;
    std::vector<Chart> m_charts;
    PageTable m_pages;
    Islands m_islands;
    BoxTree<Vec3> m_facetTree;
    Bounds3 m_bounds;
    double m_paintableArea = 0;
    double m_scoredArea = 0;
};

} // namespace playbench::splat
