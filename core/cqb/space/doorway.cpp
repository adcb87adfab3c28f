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

} // namespace playbench::cqb
