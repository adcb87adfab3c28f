#include "core/cqb/doctrine/way_finding.h"

namespace playbench::cqb {
namespace {

/// `lastLegAt(tile)` gives the leg that ends the way at a tile, if one does.
template <typename LastLeg> std::optional<Leg> findLeg(Team& team, int member, const LastLeg& lastLegAt)
{
    const FloorPlan& plan = team.plan();
    const Int2 start = tileOf(team.positionOf(member));
    if (!team.terrain.isWalkable(start)) {
        return std::nullopt;
    }
    for (const bool passesClosedDoors : {false, true}) {
        const auto leadsTo = [&](Int2 tile, Int2 side) -> std::optional<Int2> {
            if (team.terrain.isWalkable(tile + side)) {
                return tile + side;
            }
            return passesClosedDoors ? tileBeyondDoor(plan, tile, side) : std::nullopt;
        };
        const auto end =
            team.search.flood(plan, start, leadsTo, [&](Int2 tile, int) { return lastLegAt(tile).has_value(); });
        if (!end) {
            continue;
        }
        const std::vector<Int2> path = team.search.pathTo(plan, *end);
        for (std::size_t i = 1; i < path.size(); ++i) {
            if (const Int2 side = glm::sign(path[i] - path[i - 1]); path[i - 1] + side != path[i]) {
                return Leg{.doorway = doorwayFrom(plan, path[i - 1], side)};
            }
        }
        return lastLegAt(*end);
    }
    return std::nullopt;
}

} // namespace

std::optional<Leg> legToDoor(Team& team, int member, int door)
{
    const FloorPlan& plan = team.plan();
    // Where a door stands free of walls, a way along it stays in one area; it serves only if no way leads across.
    for (const bool mustChangeArea : {true, false}) {
        const auto leg = findLeg(team, member, [&](Int2 tile) -> std::optional<Leg> {
            for (const Int2 side : tileSides) {
                const auto beyond = plan.doorAt(tile + side) == door ? tileBeyondDoor(plan, tile, side) : std::nullopt;
                if (beyond && (!mustChangeArea || plan.areaAt(*beyond) != plan.areaAt(tile))) {
                    return Leg{.doorway = doorwayFrom(plan, tile, side), .isLast = true};
                }
            }
            return std::nullopt;
        });
        if (leg) {
            return leg;
        }
    }
    return std::nullopt;
}

std::optional<Leg> legToPlace(Team& team, int member, Vec2 place)
{
    return findLeg(team, member, [&](Int2 tile) {
        return tile == tileOf(place) ? std::optional(Leg{.isLast = true}) : std::nullopt;
    });
}

std::optional<Leg> legToUnclearedArea(Team& team, int member)
{
    const FloorPlan& plan = team.plan();
    return findLeg(team, member, [&](Int2 tile) -> std::optional<Leg> {
        if (const int area = plan.areaAt(tile); area != FloorPlan::none && !team.isCleared[area]) {
            return Leg{.area = area};
        }
        for (const Int2 side : tileSides) {
            if (const auto beyond = tileBeyondDoor(plan, tile, side); beyond && !team.isCleared[plan.areaAt(*beyond)]) {
                return Leg{.doorway = doorwayFrom(plan, tile, side)};
            }
        }
        return std::nullopt;
    });
}

} // namespace playbench::cqb
