#include "core/splat/study/prop_place.h"

#include <algorithm>
#include <map>

namespace playbench::splat {
namespace {

/// Of the highest surface there, or else of the place itself, in whole millimetres.
double topMillimetresAt(const Level& level, Vec3 place)
{
    const Bounds3& bounds = level.bounds();
    const auto hit = level.cast({place.x, bounds.high.y + 1, place.z}, {0, -1, 0}, bounds.size().y + 2);
    return std::round(1000 * (hit ? hit->position.y : place.y));
}

} // namespace

Vec3 placeForProp(const Level& level, Vec3 wanted)
{
    constexpr int side = 24;
    const Bounds3& bounds = level.bounds();
    std::map<double, std::vector<Vec3>> placesByHeight;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 place = bounds.low + (bounds.size() * Vec3(column + 0.5, 0, row + 0.5) / double{side});
            // From below the level, so that a hole is no floor.
            placesByHeight[topMillimetresAt(level, place - Vec3(0, 1, 0))].push_back(place);
        }
    }
    const auto isSurface = [&](double height) { return height > 1000 * (bounds.low.y - 0.5); };
    const auto floor = placesByHeight.extract(std::ranges::max_element(
        placesByHeight, {}, [&](const auto& entry) { return isSurface(entry.first) ? entry.second.size() : 0; }));
    const bool isOnFloorOrBelow = topMillimetresAt(level, wanted) <= floor.key() || 1000 * wanted.y < floor.key() - 1;
    if (isOnFloorOrBelow || !isSurface(floor.key()) || floor.mapped().size() < side * side / 8) {
        return wanted;
    }
    Vec3 freest = std::ranges::max(floor.mapped(), {}, [&](Vec3 place) {
        double nearest = std::min(
            {place.x - bounds.low.x, place.z - bounds.low.z, bounds.high.x - place.x, bounds.high.z - place.z});
        for (const auto& [height, others] : placesByHeight) {
            for (const Vec3& other : others) {
                nearest = std::min(nearest, glm::distance(place, other));
            }
        }
        return nearest;
    });
    freest.y = floor.key() / 1000;
    return freest;
}

} // namespace playbench::splat
