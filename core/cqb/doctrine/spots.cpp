#include "core/cqb/doctrine/spots.h"

#include "core/base/exact_math.h"

namespace playbench::cqb {
namespace {

constexpr double wallGap = 0.5;
constexpr double halfTile = tileSize / 2;
constexpr int furthestCoverSteps = 8;
/// With no corner to turn into, a member goes this many tiles on along the wall to leave the door free.
constexpr double rowsAlongTheWall = 2;

double arcRadius(const Team& team, const Doorway& doorway)
{
    return team.parameters().pieRadius + doorway.halfWidth - halfTile;
}

/// Corners outrank everything in line with the door; among them, far along the door's wall is best.
double cornerScore(const Doorway& doorway, int side, Vec2 spot)
{
    const Vec2 local = doorway.local(spot);
    const double pastJamb = ((side * local.x) - doorway.halfWidth + halfTile) / tileSize;
    const double row = (local.y - doorway.depth - halfTile) / tileSize;
    constexpr double anyCorner = 100;
    return pastJamb > 0 && row >= 0 ? anyCorner + pastJamb - (1.5 * row) : pastJamb - std::abs(row - rowsAlongTheWall);
}

template <typename Allowed, typename Score>
std::optional<Vec2> bestSpotInside(Team& team, const Doorway& doorway, Int2 start, const Allowed& isAllowed,
                                   const Score& scoreOf)
{
    std::optional<Vec2> best;
    double bestScore = 0;
    const auto leadsTo = [&](Int2 tile, Int2 step) {
        const Int2 next = tile + step;
        return team.plan().areaAt(next) == doorway.area && isAllowed(centreOf(next)) ? std::optional(next)
                                                                                     : std::nullopt;
    };
    team.search.flood(team.plan(), start, leadsTo, [&](Int2 tile, int steps) {
        if (steps > team.parameters().cornerReach) {
            return true;
        }
        const Vec2 spot = centreOf(tile);
        if (const double score = scoreOf(spot, steps); (!best || score > bestScore) && team.isFree(spot)) {
            best = spot;
            bestScore = score;
        }
        return false;
    });
    return best;
}

} // namespace

int sideOf(const Doorway& doorway, Vec2 position)
{
    const double along = doorway.local(position).x;
    return (along > 1 ? 1 : 0) - (along < -1 ? 1 : 0);
}

std::vector<Post> stackPosts(const Team& team, const Doorway& doorway)
{
    const double out = -(team.radius() + wallGap);
    std::vector<Post> posts;
    for (const int side : {1, -1}) {
        const Vec2 spot = doorway.point(side * (doorway.halfWidth + team.parameters().stackOffset), out);
        if (team.isFree(spot) && team.terrain.canWalk(spot, doorway.point(0, out), team.radius())) {
            posts.push_back({spot, side});
        }
    }
    if (posts.empty() && fitsTwo(team, doorway)) {
        for (const int side : {1, -1}) {
            posts.push_back({doorway.point(side * laneOffset(team, doorway), -out - tileSize), side});
        }
    }
    return posts;
}

Post frontPost(const Team& team, const Doorway& doorway)
{
    return {doorway.point(0, team.radius() + wallGap - tileSize), 0};
}

std::optional<Post> coverPost(Team& team, const Doorway& doorway, Vec2 taken)
{
    const double apart = (2 * team.radius()) + 1;
    const bool mayPie = freeArcPoints(team, doorway) >= team.parameters().piePoints;
    const double keptFree = apart + (mayPie ? arcRadius(team, doorway) : doorway.halfWidth);
    const auto leadsTo = [&](Int2 tile, Int2 step) {
        const Int2 next = tile + step;
        const bool isOutside = team.terrain.isWalkable(next) && team.plan().doorAt(next) != doorway.door;
        return isOutside ? std::optional(next) : std::nullopt;
    };
    // Places behind the one who checks come first: those before the opening are in the line of fire.
    for (const bool mustBeAside : {true, false}) {
        const auto isGood = [&](Int2 tile, int steps) {
            const Vec2 spot = centreOf(tile);
            const bool isAside = steps <= 2 && std::abs(doorway.local(spot).x) > doorway.halfWidth;
            return steps > furthestCoverSteps || ((isAside || !mustBeAside) && !isWithin(spot, taken, apart) &&
                                                  !isWithin(spot, doorway.mouth, keptFree) && team.isFree(spot));
        };
        const auto tile = team.search.flood(team.plan(), tileOf(taken), leadsTo, isGood);
        if (tile && (!mustBeAside || team.search.pathTo(team.plan(), *tile).size() <= 3)) {
            return Post{centreOf(*tile), 0};
        }
    }
    return std::nullopt;
}

double laneOffset(const Team& team, const Doorway& doorway)
{
    return doorway.halfWidth - team.radius() - wallGap;
}

bool fitsTwo(const Team& team, const Doorway& doorway)
{
    return laneOffset(team, doorway) > team.radius();
}

Vec2 jambSpot(const Team& team, const Doorway& doorway, int side)
{
    const double leavingTheOtherLane = (2 * team.radius()) + wallGap - laneOffset(team, doorway);
    const double along = std::max(doorway.halfWidth - team.parameters().jambInset, leavingTheOtherLane);
    const double out = -(team.radius() + wallGap);
    const bool hasRoom = team.terrain.canStand(doorway.point(side * along, out), team.radius());
    return doorway.point(side * (hasRoom ? along : laneOffset(team, doorway)), out);
}

Vec2 arcPoint(const Team& team, const Doorway& doorway, int side, double share)
{
    const double margin = team.parameters().pieMargin;
    const Vec2 offset = exact::directionDegrees(margin + (share * (180 - (2 * margin)))) * arcRadius(team, doorway);
    return doorway.point(side * offset.x, -offset.y);
}

int freeArcPoints(const Team& team, const Doorway& doorway)
{
    int count = 0;
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        count += team.isFree(arcPoint(team, doorway, 1, share)) ? 1 : 0;
    }
    return count;
}

std::vector<Vec2> arcRoute(const Team& team, const Doorway& doorway, const Post& start, double speed)
{
    constexpr int mostSteps = 2048;
    const DoctrineParameters& parameters = team.parameters();
    const double length = exact::toRadians(180 - (2 * parameters.pieMargin)) * arcRadius(team, doorway);
    const int steps = std::min(mostSteps, 1 + static_cast<int>(ticksPerSecond * length / speed));
    std::vector<Vec2> route{start.spot};
    route.reserve(steps + 2);
    for (int step = 0; step <= steps; ++step) {
        const Vec2 point = arcPoint(team, doorway, start.side < 0 ? -1 : 1, static_cast<double>(step) / steps);
        if (team.terrain.canWalk(route.back(), point, team.radius())) {
            route.push_back(point);
        }
    }
    return route;
}

Vec2 farCorner(const FloorPlan& plan, const Doorway& doorway, int side)
{
    const Patch& area = plan.areas()[doorway.area];
    const Vec2 a = doorway.local(Vec2(area.low) * tileSize);
    const Vec2 b = doorway.local(Vec2(area.high + 1) * tileSize);
    return doorway.point(side > 0 ? std::max(a.x, b.x) : std::min(a.x, b.x), std::max(a.y, b.y));
}

Vec2 roomMiddle(const FloorPlan& plan, const Doorway& doorway)
{
    const Vec2 middle = doorway.local(plan.areas()[doorway.area].centre());
    return doorway.point(middle.x, std::max(middle.y, doorway.depth + halfTile));
}

std::optional<Vec2> cornerSpot(Team& team, const Doorway& doorway, int side, std::optional<Vec2> taken)
{
    const Vec2 threshold = doorway.point(side * (doorway.halfWidth - halfTile), doorway.depth + halfTile);
    if (threshold == taken) {
        return std::nullopt;
    }
    const auto isOnItsSide = [&](Vec2 spot) { return side * doorway.local(spot).x >= 0 && spot != taken; };
    const auto spot = bestSpotInside(team, doorway, tileOf(threshold), isOnItsSide,
                                     [&](Vec2 place, int) { return cornerScore(doorway, side, place); });
    if (taken || (spot && spot != threshold)) {
        return spot;
    }
    // The first one in must not stop on the threshold, even if the only way on leads to the other side.
    const auto anywhere = [](Vec2) { return true; };
    return bestSpotInside(team, doorway, tileOf(threshold), anywhere, [](Vec2, int steps) { return steps; })
        .value_or(threshold);
}

} // namespace playbench::cqb
