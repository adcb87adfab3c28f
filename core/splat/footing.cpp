#include "core/splat/footing.h"

namespace playbench::splat {
namespace {

constexpr double noSupport = std::numeric_limits<double>::max();

/// For each object, the lowest place at which it meets another's top. A wall that it pokes through is no such place.
std::vector<double> heightsOfSupport(const Level& level)
{
    constexpr double steepestTop = 0.3;
    std::vector<double> heights(level.scenery().objectCount(), noSupport);
    const auto objectOf = [&level](const Chart& chart) { return level.facets()[chart.facets.front()].object; };
    for (const Chart& chart : level.charts()) {
        for (const Seam& seam : chart.seams) {
            const Chart& beyond = seam.neighbour < 0 ? chart : level.charts()[seam.neighbour];
            if (objectOf(beyond) != objectOf(chart) && beyond.normal.y > steepestTop) {
                double& height = heights[objectOf(chart)];
                height = std::min({height, seam.edgeInSpace.from.y, seam.edgeInSpace.to.y});
            }
        }
    }
    return heights;
}

/// For each object, its lowest exposed point, a hair inside the facet so that it is not in a wall that cuts it off.
std::vector<std::optional<Vec3>> feetOf(const Level& level)
{
    std::vector<std::optional<Vec3>> feet(level.scenery().objectCount());
    for (const Facet& facet : level.facets()) {
        const Vec3 lowest = std::ranges::min(facet.corners, {}, [](Vec3 corner) { return corner.y; });
        if (std::optional<Vec3>& foot = feet[facet.object]; !foot || lowest.y < foot->y) {
            foot = lowest + ((middleOf(facet.corners) - lowest) * Vec3(1e-3, 0, 1e-3));
        }
    }
    return feet;
}

} // namespace

std::vector<Hovering> hoveringMeshes(const Level& level, double widestGap)
{
    const std::vector<double> supports = heightsOfSupport(level);
    const std::vector<std::optional<Vec3>> feet = feetOf(level);
    std::vector<Hovering> hovering;
    for (int object = 0; object < std::ssize(feet); ++object) {
        const Vec3 down(0, -1, 0);
        const auto mesh = level.scenery().meshOfObject(object);
        const auto& foot = feet[object];
        if (!mesh || !foot || supports[object] <= foot->y + unmeantGap) {
            continue;
        }
        const auto below = level.cast(*foot + (down * touchingDistance), down, widestGap);
        // Its real foot may be lower, hidden in another object.
        const double gap = below ? level.scenery().boundsOfMesh(*mesh).low.y - below->position.y : 0;
        if (gap > touchingDistance) {
            hovering.push_back({*mesh, gap});
        }
    }
    return hovering;
}

double sunkenDepth(const Level& level, std::size_t mesh)
{
    const Scenery& scenery = level.scenery();
    const double foot = scenery.boundsOfMesh(mesh).low.y;
    if (scenery.room && foot < 0) {
        return -foot;
    }
    const double support = heightsOfSupport(level)[scenery.objectCount() - scenery.meshes.size() + mesh];
    return support < noSupport ? std::max(0.0, support - foot) : 0;
}

std::vector<Buried> halfBuriedMeshes(const Scenery& scenery)
{
    constexpr double meantShare = 0.1;
    std::vector<Buried> buried;
    for (std::size_t mesh = 0; scenery.room && mesh < scenery.meshes.size(); ++mesh) {
        const Bounds3 bounds = scenery.boundsOfMesh(mesh);
        if (bounds.high.y > unmeantGap && -bounds.low.y > meantShare * bounds.size().y) {
            buried.push_back({mesh, -bounds.low.y});
        }
    }
    return buried;
}

} // namespace playbench::splat
