#include "core/cqb/doctrine/junction.h"

#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/doctrine/spots.h"

namespace playbench::cqb {
namespace {

constexpr int tilesOfWarning = 3;

Vec2 armSpot(const Team& team, const Doorway& mouth, int side)
{
    return mouth.point(side * (fitsTwo(team, mouth) ? laneOffset(team, mouth) : tileSize * 0.75), tileSize / 2);
}

bool hasUnseenArm(const Team& team, const Doorway& mouth)
{
    for (const int side : {1, -1}) {
        for (double along = mouth.halfWidth + (tileSize / 2);; along += tileSize) {
            const Int2 tile = tileOf(mouth.point(side * along, tileSize / 2));
            if (team.plan().at(tile) != Tile::Corridor) {
                break;
            }
            if (!team.seen.has(team.plan(), tile)) {
                return true;
            }
        }
    }
    return false;
}

bool needsCheck(const Team& team, const Doorway& mouth, std::span<const Vec2> route)
{
    const auto isBeyond = [&](Vec2 point) { return mouth.local(point).y > 0; };
    return std::ranges::any_of(route, isBeyond) && !isBeyond(team.positionOf(0)) && !isBeyond(team.positionOf(1)) &&
           std::ranges::count(team.checkedJunctions, mouth.mouth) == 0 && hasUnseenArm(team, mouth) &&
           team.isFree(armSpot(team, mouth, 1)) && team.isFree(armSpot(team, mouth, -1));
}

} // namespace

std::optional<Doorway> junctionAhead(const Team& team, const Crew& crew)
{
    for (const int member : crew) {
        const Vec2 position = team.positionOf(member);
        const auto ahead = team.isInUnsecuredCorridor(member) ? wayAhead(team, member) : std::nullopt;
        if (!ahead) {
            continue;
        }
        for (const Int2 heading : tileSides) {
            Int2 tile = tileOf(position);
            const bool isItsWay = glm::dot(Vec2(heading), *ahead - position) > 0;
            for (int step = 0; isItsWay && step < tilesOfWarning && team.plan().at(tile) == Tile::Corridor; ++step) {
                const auto mouth = junctionFrom(team.plan(), tile, heading);
                if (mouth && needsCheck(team, *mouth, team.members[member].walk.rest())) {
                    return mouth;
                }
                tile += heading;
            }
        }
    }
    return std::nullopt;
}

JunctionCheck beginJunctionCheck(Team& team, const Doorway& mouth)
{
    team.checkedJunctions.push_back(mouth.mouth);
    cancelPassing(team);
    const std::array places{mouth.local(team.positionOf(0)), mouth.local(team.positionOf(1))};
    const int pointsSide = places[0].x >= places[1].x ? 1 : -1;
    const JunctionCheck check{mouth, {pointsSide, -pointsSide}};
    const auto wayLeft = [&](int member) {
        return routeLength(team.positionOf(member), routeFor(team, member, team.positionOf(member), mouth.mouth));
    };
    const bool isAbreast = fitsTwo(team, mouth);
    const int front = isAbreast || wayLeft(0) <= wayLeft(1) ? 0 : 1;
    const double gap = team.radius() + 1;
    for (const int member : {0, 1}) {
        const Vec2 inFile = mouth.point(0, member == front ? -gap : -3 * gap);
        const Vec2 spot = isAbreast ? mouth.point(check.sides[member] * laneOffset(team, mouth), -gap) : inFile;
        walkTo(team, member, spot, Goal::Post);
    }
    return check;
}

void keepTheFile(Team& team, JunctionCheck& check)
{
    if (team.passing.empty() || fitsTwo(team, check.mouth)) {
        return;
    }
    const bool givesUp = check.hasRegrouped;
    check = beginJunctionCheck(team, check.mouth);
    check.hasRegrouped = true;
    check.isOver = givesUp;
}

void stepOutTogether(Team& team, JunctionCheck& check)
{
    check.isSteppingOut = true;
    for (const int member : {0, 1}) {
        std::vector<Vec2> route{armSpot(team, check.mouth, check.sides[member])};
        if (!fitsTwo(team, check.mouth)) {
            route.insert(route.begin(), check.mouth.point(0, tileSize / 2));
        }
        walkAlong(team, member, std::move(route), Goal::Post);
    }
}

} // namespace playbench::cqb
