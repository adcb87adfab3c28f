#include "core/cqb/space/doorway.h"

namespace playbench::cqb {

std::optional<Int2> tileBeyondDoor(const FloorPlan& plan, Int2 outside, Int2 inward)
{
    Int2 tile = outside + inward;
    if (plan.at(tile) != Tile::Door || !isGround(plan.at(outside))) {
        return std::nullopt;
    }
    while (plan.at(tile) == Tile::Door) {
        tile += inward;
    }
    return isGround(plan.at(tile)) ? std::optional(tile) : std::nullopt;
}

Doorway doorwayFrom(const FloorPlan& plan, Int2 outside, Int2 inward)
{
    const Int2 beyond = *tileBeyondDoor(plan, outside, inward);
    const auto lastLane = [&](Int2 along) {
        Int2 shift(0);
        while (tileBeyondDoor(plan, outside + shift + along, inward) == beyond + shift + along &&
               plan.areaAt(beyond + shift + along) == plan.areaAt(beyond)) {
            shift += along;
        }
        return centreOf(outside + shift);
    };
    const Vec2 oneEnd = lastLane({-inward.y, inward.x});
    const Vec2 otherEnd = lastLane({inward.y, -inward.x});
    return {.door = plan.doorAt(outside + inward),
            .area = plan.areaAt(beyond),
            .mouth = (oneEnd + otherEnd + (Vec2(inward) * tileSize)) / 2.0,
            .inward = Vec2(inward),
            .halfWidth = (glm::distance(oneEnd, otherEnd) + tileSize) / 2,
            .depth = glm::distance(centreOf(outside), centreOf(beyond)) - tileSize};
}

std::optional<Doorway> junctionFrom(const FloorPlan& plan, Int2 last, Int2 heading)
{
    constexpr int widestStem = 4;
    const auto isCorridor = [&](Int2 tile) { return plan.at(tile) == Tile::Corridor; };
    if (!isCorridor(last) || !isCorridor(last + heading)) {
        return std::nullopt;
    }
    std::array<Int2, 2> ends{last, last};
    int width = 1;
    for (const int end : {0, 1}) {
        const Int2 along = Int2(-heading.y, heading.x) * (1 - (2 * end));
        Int2& tile = ends[end];
        for (; width <= widestStem && isCorridor(tile + along) && isCorridor(tile + along + heading); ++width) {
            tile += along;
        }
        const bool hasArm = isCorridor(tile + heading + along) && isCorridor(tile + heading + along + along);
        if (width > widestStem || plan.at(tile + along) != Tile::Wall || !hasArm) {
            return std::nullopt;
        }
    }
    return Doorway{.area = plan.areaAt(last),
                   .mouth = (centreOf(ends[0]) + centreOf(ends[1]) + (Vec2(heading) * tileSize)) / 2.0,
                   .inward = Vec2(heading),
                   .halfWidth = width * tileSize / 2};
}

} // namespace playbench::cqb
