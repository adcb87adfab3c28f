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

/// The first tile inside, on the member's side.
Vec2 thresholdOf(const Approach& approach)
{
    const Doorway& doorway = approach.doorway;
    return doorway.point(approach.side * (doorway.halfWidth - halfTile), doorway.depth + halfTile);
}

bool isGoodSpot(const Team& team, const Approach& approach, Vec2 spot)
{
    return spot != approach.taken && team.isFree(spot) && !closedDoorNear(team, spot, approach.doorClearance);
}

bool hasWayRound(Team& team, const Approach& approach, Vec2 corner, std::optional<Vec2> held)
{
    const int mostSteps = 3 * team.parameters().cornerReach;
    const auto leadsTo = [&](Int2 tile, Int2 step) {
        const Int2 next = tile + step;
        return team.plan().areaAt(next) == approach.doorway.area && centreOf(next) != held ? std::optional(next)
                                                                                           : std::nullopt;
    };
    const auto isEnd = [&](Int2 tile, int steps) { return steps > mostSteps || tile == tileOf(corner); };
    return team.search.flood(team.plan(), tileOf(thresholdOf(approach)), leadsTo, isEnd) == tileOf(corner);
}

template <typename Allowed, typename Score>
std::optional<Vec2> bestSpotInside(Team& team, const Approach& approach, const Allowed& isAllowed, const Score& scoreOf)
{
    const Doorway& doorway = approach.doorway;
    std::optional<Vec2> best;
    double bestScore = 0;
    const auto leadsTo = [&](Int2 tile, Int2 step) {
        const Int2 next = tile + step;
        return team.plan().areaAt(next) == doorway.area && isAllowed(centreOf(next)) ? std::optional(next)
                                                                                     : std::nullopt;
    };
    team.search.flood(team.plan(), tileOf(thresholdOf(approach)), leadsTo, [&](Int2 tile, int steps) {
        if (steps > team.parameters().cornerReach) {
            return true;
        }
        const Vec2 spot = centreOf(tile);
        if (const double score = scoreOf(spot, steps);
            (!best || score > bestScore) && isGoodSpot(team, approach, spot)) {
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
        if (isGround(team.plan().at(tileOf(spot))) && team.isFree(spot) &&
            team.terrain.canWalk(spot, doorway.point(0, out), team.radius())) {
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

Post nearestLanePost(const Team& team, const Doorway& doorway, Vec2 from)
{
    const double outermost = doorway.halfWidth - halfTile;
    const double along = std::clamp(doorway.local(centreOf(tileOf(from))).x, -outermost, outermost);
    return {frontPost(team, doorway).spot + (perpendicular(doorway.inward) * along), 0};
}

std::optional<Post> coverPost(Team& team, const Doorway& doorway, Vec2 taken, std::optional<Vec2> from)
{
    const auto way = from ? team.search.shortestPath(team.terrain, tileOf(taken), tileOf(*from)) : std::vector<Int2>();
    const Vec2 back = way.size() > 1 ? Vec2(way[1] - way[0]) : from.value_or(taken) - taken;
    const double apart = (2 * team.radius()) + 1;
    const bool mayPie = freeArcPoints(team, doorway) >= team.parameters().piePoints;
    const double keptFree = apart + (mayPie ? arcRadius(team, doorway) : doorway.halfWidth);
    const auto leadsTo = [&](Int2 tile, Int2 step) {
        const Int2 next = tile + step;
        const bool isOutside = team.terrain.isWalkable(next) && team.plan().doorAt(next) != doorway.door;
        const bool isOnItsSide = !from || tile != tileOf(taken) || glm::dot(Vec2(step), back) > 0;
        return isOutside && isOnItsSide ? std::optional(next) : std::nullopt;
    };
    // Places behind the one who checks come first: those before the opening are in the line of fire.
    for (const bool mustBeAside : {true, false}) {
        const auto isGood = [&](Int2 tile, int steps) {
            const Vec2 spot = centreOf(tile);
            const bool isAside = steps <= 2 && std::abs(doorway.local(spot).x) > doorway.halfWidth;
            if (team.plan().at(tile) == Tile::Door) {
                return false;
            }
            return steps > furthestCoverSteps || ((isAside || !mustBeAside) && !isWithin(spot, taken, apart) &&
                                                  !isWithin(spot, doorway.mouth, keptFree) && team.isFree(spot));
        };
        const auto tile = team.search.flood(team.plan(), tileOf(taken), leadsTo, isGood);
        if (tile && (!mustBeAside || team.search.pathTo(team.plan(), *tile).size() <= 3)) {
            return Post{centreOf(*tile), 0};
        }
    }
    const auto isClear = [&](Int2 tile, int) {
        return isGround(team.plan().at(tile)) && !isWithin(centreOf(tile), taken, apart);
    };
    const auto lastResort = from ? team.search.flood(team.plan(), tileOf(taken), leadsTo, isClear) : std::nullopt;
    return lastResort ? std::optional(Post{centreOf(*lastResort), 0}) : std::nullopt;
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

std::optional<Vec2> cornerSpot(Team& team, const Approach& approach)
{
    const Vec2 threshold = thresholdOf(approach);
    if (threshold == approach.taken) {
        return std::nullopt;
    }
    const Doorway& doorway = approach.doorway;
    const auto isOnItsSide = [&](Vec2 spot) {
        return approach.side * doorway.local(spot).x >= 0 && spot != approach.taken;
    };
    const auto spot = bestSpotInside(team, approach, isOnItsSide,
                                     [&](Vec2 place, int) { return cornerScore(doorway, approach.side, place); });
    if (approach.taken || (spot && spot != threshold)) {
        return spot;
    }
    // The first one in must not stop on the threshold, even if the only way on leads to the other side.
    const auto anywhere = [](Vec2) { return true; };
    return bestSpotInside(team, approach, anywhere, [](Vec2, int steps) { return steps; }).value_or(threshold);
}

std::optional<Vec2> cornerBehindFurniture(Team& team, const Approach& approach)
{
    const FloorPlan& plan = team.plan();
    const Int2 along(perpendicular(approach.doorway.inward) * static_cast<double>(approach.side));
    std::optional<Vec2> corner;
    bool isPastFurniture = false;
    Int2 tile = tileOf(thresholdOf(approach));
    for (int step = 0; step < team.parameters().cornerReach; ++step) {
        tile += along;
        if (plan.at(tile) == Tile::Furniture) {
            isPastFurniture = true;
        } else if (plan.areaAt(tile) != approach.doorway.area) {
            break;
        } else if (isPastFurniture && isGoodSpot(team, approach, centreOf(tile))) {
            corner = centreOf(tile);
        }
    }
    return corner && hasWayRound(team, approach, *corner, std::nullopt) ? corner : std::nullopt;
}

std::optional<Vec2> spotBeforeFurniture(Team& team, const Approach& approach, Vec2 corner)
{
    const Vec2 threshold = thresholdOf(approach);
    const Vec2 along = glm::normalize(corner - threshold) * tileSize;
    std::vector<Vec2> spots{threshold + (approach.doorway.inward * tileSize)};
    spots.insert(spots.begin(), spots.front() + (approach.doorway.inward * tileSize));
    for (Vec2 spot = threshold + along; team.terrain.isWalkable(tileOf(spot)); spot += along) {
        spots.push_back(spot);
    }
    const auto best = std::find_if(spots.rbegin(), spots.rend(), [&](Vec2 spot) {
        return team.plan().areaAt(tileOf(spot)) == approach.doorway.area && isGoodSpot(team, approach, spot) &&
               team.terrain.canWalk(threshold, spot, team.radius()) && hasWayRound(team, approach, corner, spot);
    });
    return best == spots.rend() ? std::nullopt : std::optional(*best);
}

std::optional<double> closedDoorNear(const Team& team, Vec2 spot, double reach)
{
    std::optional<double> nearest;
    forEachTile(tileOf(spot - reach), tileOf(spot + reach), [&](Int2 tile) {
        if (team.plan().at(tile) == Tile::Door && !team.terrain.isWalkable(tile) &&
            isWithin(spot, centreOf(tile), nearest.value_or(reach))) {
            nearest = glm::distance(spot, centreOf(tile));
        }
    });
    return nearest;
}

} // namespace playbench::cqb
