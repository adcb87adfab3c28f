#include "core/splat/hovering.h"

#include <map>

namespace playbench::splat {
namespace {

/// For each object, whether ink can walk from it to another.
std::vector<bool> joinedObjects(const Level& level)
{
    std::vector<bool> isJoined(level.scenery().objectCount());
    std::map<const Island*, int> firstObject;
    for (int facet = 0; facet < std::ssize(level.facets()); ++facet) {
        const int object = level.facets()[facet].object;
        const int first = firstObject.try_emplace(&level.islandOf(facet), object).first->second;
        if (first != object) {
            isJoined[first] = true;
            isJoined[object] = true;
        }
    }
    return isJoined;
}

} // namespace

std::vector<Hovering> hoveringMeshes(const Level& level, double widestGap)
{
    const std::vector<bool> isJoined = joinedObjects(level);
    std::vector<std::optional<Vec3>> feet(isJoined.size());
    for (const Facet& facet : level.facets()) {
        if (std::optional<Vec3>& foot = feet[facet.object]; !isJoined[facet.object]) {
            const Vec3 lowest = std::ranges::min(facet.corners, {}, [](Vec3 corner) { return corner.y; });
            foot = foot && foot->y <= lowest.y ? foot : lowest;
        }
    }
    std::vector<Hovering> hovering;
    for (int object = 0; object < std::ssize(feet); ++object) {
        const Vec3 down(0, -1, 0);
        const auto mesh = level.scenery().meshOfObject(object);
        const auto& foot = feet[object];
        if (const auto below =
                mesh && foot ? level.cast(*foot + (down * touchingDistance), down, widestGap) : std::nullopt) {
            hovering.push_back({*mesh, foot->y - below->position.y});
        }
    }
    return hovering;
}

} // namespace playbench::splat
