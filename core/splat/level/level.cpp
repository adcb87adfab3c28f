#include "core/splat/level/level.h"

#include "core/base/exact_math.h"
#include "core/splat/level/charting.h"

namespace playbench::splat {

Result<std::shared_ptr<const Level>> Level::build(Scenery scenery)
{
    auto triangles = makeTriangles(scenery);
    if (!triangles) {
        return fail(triangles.error());
    }
    if (const Status fits = checkTexelCount(*triangles, scenery); !fits) {
        return fail(fits.error());
    }
    Budget budget(15'000'000 + (100 * static_cast<std::int64_t>(triangles->size())));
    const Shells shells = findShells(*triangles);
    std::vector<Facet> facets = exposedFacets(*triangles, shells, scenery.room, budget);
    *triangles = {};
    std::vector<Joint> found = findJoints(facets, shells, budget);
    if (budget.isSpent()) {
        return fail("the level's objects overlap in more places than the limit allows; remove or merge some of them");
    }
    dropBridgedSlivers(facets, found);
    const Joints joints(std::move(found), facets.size());
    std::vector<Chart> charts = makeCharts(facets, joints, scenery.charting);
    for (Chart& chart : charts) {
        constexpr double steepestScored = 0.7071;
        chart.isScored = scenery.scoring == Scoring::All || chart.normal.y >= steepestScored;
    }
    auto pages = PageTable::layOut(charts, facets, scenery.texelsPerMetre);
    if (!pages) {
        return fail(pages.error());
    }
    Islands islands = findIslands(facets, joints);
    return std::make_shared<const Level>(std::move(scenery), std::move(facets), std::move(charts), std::move(*pages),
                                         std::move(islands));
}

Level::Level(Scenery scenery, std::vector<Facet> facets, std::vector<Chart> charts, PageTable pages, Islands islands)
    : m_scenery(std::move(scenery)),
      m_facets(std::move(facets)),
      m_charts(std::move(charts)),
      m_pages(std::move(pages)),
      m_islands(std::move(islands))
{
    std::vector<Bounds3> bounds;
    bounds.reserve(m_facets.size());
    for (const Facet& facet : m_facets) {
        m_bounds.add(Bounds3::of(facet.corners));
        bounds.push_back(Bounds3::of(facet.corners).grown(touchingDistance));
    }
    m_facetTree = BoxTree<Vec3>(bounds);
    for (const Chart& chart : m_charts) {
        m_paintableArea += chart.area;
        m_scoredArea += chart.isScored ? chart.area : 0;
    }
    // Rounding drops the noise of summing pieces, so that 296 square metres read as 296.
    constexpr double stepsPerSquareMetre = 1e8;
    for (double* area : {&m_paintableArea, &m_scoredArea}) {
        *area = std::floor((*area * stepsPerSquareMetre) + 0.5) / stepsPerSquareMetre;
    }
}

std::optional<SurfacePoint> Level::nearest(Vec3 point, const std::optional<Vec3>& facing) const
{
    const Vec3 wanted = facing.value_or(Vec3(0));
    const double leastAgreement = glm::length(wanted) / 2;
    std::optional<SurfacePoint> best;
    double reach = std::numeric_limits<double>::max();
    m_facetTree.outwardsFrom(point, reach, [&](int index) {
        const Facet& facet = m_facets[index];
        if (glm::dot(facet.normal, wanted) < leastAgreement) {
            return;
        }
        const Vec3 position = nearestPointOn(facet.corners, facet.normal, point);
        // Of two faces in one place, the one that looks at the point wins.
        const double penalty = glm::dot(point - position, facet.normal) < -1e-9 ? 1e-9 : 0;
        const double distance = glm::distance(position, point) + penalty;
        if (!best || std::pair(distance, index) < std::pair(reach, best->facet)) {
            best = {position, index};
            reach = distance;
        }
    });
    return best;
}

std::optional<SurfacePoint> Level::cast(Vec3 from, Vec3 direction, double reach) const
{
    std::optional<SurfacePoint> first;
    m_facetTree.search([&](const Bounds3& bounds) { return bounds.meetsRay(from, direction, reach); },
                       [&](int index) {
                           const Facet& facet = m_facets[index];
                           const auto distance = rayDistance(facet.corners, facet.normal, from, direction, 1e-9);
                           if (distance && *distance < reach && glm::dot(facet.normal, direction) < 0) {
                               reach = *distance;
                               first = {from + (direction * reach), index};
                           }
                       });
    return first;
}

double Level::shadowAngleAt(Vec3 corner) const
{
    constexpr double tolerance = 3 * touchingDistance;
    double around = 0;
    bool isOnOpenEdge = false;
    m_facetTree.near(Bounds3::around(corner, tolerance), [&](int index) {
        const double angle = angleAt(m_facets[index].corners, corner, tolerance);
        if (angle == 0) {
            return;
        }
        around += angle;
        const Chart& chart = m_charts[m_facets[index].chart];
        chart.creaseTree.near(Bounds2::around(chart.flatten(corner), tolerance), [&](int seam) {
            isOnOpenEdge = isOnOpenEdge || (chart.seams[seam].neighbour < 0 &&
                                            chart.seams[seam].edgeInSpace.distanceTo(corner) <= tolerance);
        });
    });
    // A line that passes a corner has half a turn on each side, or on just one where the surface ends.
    return around - (isOnOpenEdge ? exact::pi : 2 * exact::pi);
}

Spot Level::spotOf(const SurfacePoint& point) const
{
    constexpr double inset = 1e-5;
    const Facet& facet = m_facets[point.facet];
    Vec3 position = point.position;
    if (!liesOver(facet.corners, facet.normal, position, -inset / 100)) {
        const Vec3 inwards = middleOf(facet.corners) - position;
        position += inwards * (inset / std::max(inset, glm::length(inwards)));
    }
    return {facet.chart, m_charts[facet.chart].flatten(position)};
}

Vec3 Level::positionOf(const Spot& spot) const
{
    const Chart& chart = m_charts[spot.chart];
    const Vec3 onPlane = chart.lift(spot.at);
    if (!chart.isCurved) {
        return onPlane;
    }
    const double depth = glm::length(chart.extent);
    const Vec3 from = onPlane + (chart.normal * depth);
    Vec3 position = onPlane;
    m_facetTree.search([&](const Bounds3& bounds) { return bounds.meetsRay(from, -chart.normal, 2 * depth); },
                       [&](int index) {
                           const Facet& facet = m_facets[index];
                           const auto hit =
                               rayDistance(facet.corners, facet.normal, from, -chart.normal, touchingDistance);
                           if (hit && facet.chart == spot.chart) {
                               position = from - (chart.normal * *hit);
                           }
                       });
    return position;
}

} // namespace playbench::splat
