#include "core/cqb/doctrine/search.h"

#include "core/cqb/doctrine/footwork.h"

namespace playbench::cqb {
namespace {

constexpr int ticksBetweenGlances = 12;

bool hasViewOf(const Team& team, int member, Vec2 point)
{
    const Vec2 eye = team.positionOf(member);
    return isWithin(eye, point, team.briefing->eyesight.range) && team.terrain.hasLineOfSight(eye, point);
}

void headFor(Team& team, Search& search, Vec2 destination, bool mustWalk)
{
    const int lead = search.crew.lead();
    if (search.destination != destination || search.isWalking != mustWalk || (mustWalk && team.hasArrived(lead))) {
        search.destination = destination;
        search.isWalking = mustWalk;
        if (mustWalk) {
            walkTo(team, lead, destination, search.tile ? Goal::Nearby : Goal::Post);
        } else {
            stopWalking(team, lead);
        }
    }
}

std::optional<Int2> nearestUnseen(Team& team, const Search& search)
{
    const FloorPlan& plan = team.plan();
    const Int2 start = tileOf(team.positionOf(search.crew.lead()));
    const bool isInside = plan.areaAt(start) == search.area;
    const auto leadsTo = [&](Int2 tile, Int2 side) {
        const bool isAllowed =
            isInside ? plan.areaAt(tile + side) == search.area : team.terrain.isWalkable(tile + side);
        return isAllowed ? std::optional(tile + side) : std::nullopt;
    };
    return team.search.flood(plan, start, leadsTo, [&](Int2 tile, int) {
        return plan.areaAt(tile) == search.area && !team.seen.has(plan, tile);
    });
}

/// Going on where the last look ended keeps the lead from dithering between two ways that are equally near.
std::optional<Int2> nextUnseen(Team& team, const Search& search)
{
    constexpr int furthestSteps = 3;
    const FloorPlan& plan = team.plan();
    const auto leadsTo = [&](Int2 tile, Int2 side) {
        return plan.areaAt(tile + side) == search.area ? std::optional(tile + side) : std::nullopt;
    };
    const auto isEnd = [&](Int2 tile, int steps) { return steps > furthestSteps || !team.seen.has(plan, tile); };
    const auto onwards = search.tile ? team.search.flood(plan, *search.tile, leadsTo, isEnd) : std::nullopt;
    return onwards && !team.seen.has(plan, *onwards) ? onwards : nearestUnseen(team, search);
}

std::optional<Int2> unseenInView(const Team& team, int member, int area)
{
    for (const Int2 tile : team.seen.edge()) {
        if (team.plan().areaAt(tile) == area && hasViewOf(team, member, centreOf(tile))) {
            return tile;
        }
    }
    return std::nullopt;
}

} // namespace

Search beginSearch(const Team& team, int area, const Crew& crew)
{
    const FloorPlan& plan = team.plan();
    Search search{.area = area, .crew = crew};
    if (plan.isCorridor(area)) {
        return search;
    }
    forEachTile(plan.areas()[area].low, plan.areas()[area].high, [&](Int2 tile) {
        for (const Int2 side : tileSides) {
            if (plan.at(tile + side) == Tile::Door && plan.areaAt(tile) == area &&
                !team.terrain.isWalkable(tile + side)) {
                search.innerDoors.push_back(centreOf(tile) + (Vec2(side) * ((tileSize / 2) - 1)));
            }
        }
    });
    return search;
}

std::optional<Vec2> innerDoorInView(const Team& team, const Search& search, int member)
{
    // The door already covered comes first, so that the aim does not flit between two.
    if (search.coveredDoor && hasViewOf(team, member, *search.coveredDoor)) {
        return search.coveredDoor;
    }
    const auto away = [&](Vec2 door) { return distanceSquared(door, team.positionOf(member)); };
    std::optional<Vec2> nearest;
    for (const Vec2 door : search.innerDoors) {
        if ((!nearest || away(door) < away(*nearest)) && hasViewOf(team, member, door)) {
            nearest = door;
        }
    }
    return nearest;
}

const Contact* nextSuspect(const Team& team, const Search& search)
{
    const Vec2 position = team.positionOf(search.crew.lead());
    const Contact* nearest = nullptr;
    for (const Contact& contact : team.known) {
        if (!isAtLarge(contact.bearing) || team.plan().areaAt(tileOf(contact.position)) != search.area) {
            continue;
        }
        // Choosing afresh on every tick could send the lead to and fro between two.
        if (contact.position == search.destination) {
            return &contact;
        }
        if (!nearest || distanceSquared(contact.position, position) < distanceSquared(nearest->position, position)) {
            nearest = &contact;
        }
    }
    return nearest;
}

void dealWith(Team& team, Search& search, const Contact& suspect)
{
    const int lead = search.crew.lead();
    const bool isInReach = tryArrest(team, lead, suspect);
    search.tile.reset();
    headFor(team, search, suspect.position, !isInReach);
    if (isInReach) {
        return;
    }
    const bool isInView = (suspect.seenBy & bitOf(lead)) != 0 || hasViewOf(team, lead, suspect.position);
    team.pose(lead, Phase::Search, isInView ? suspect.position : wayAhead(team, lead));
}

bool lookFurther(Team& team, Search& search)
{
    const int lead = search.crew.lead();
    if (!search.tile || team.seen.has(team.plan(), *search.tile)) {
        search.tile = nextUnseen(team, search);
        if (!search.tile) {
            return false;
        }
        team.seen.lookOutFor(team.plan(), *search.tile);
        team.members[lead].hasNewView = true;
    }
    const Vec2 target = centreOf(*search.tile);
    // A member who has once had the tile in view stays put until it has turned and looked.
    const bool isTurning = search.destination == target && !search.isWalking && !team.members[lead].hasMoved;
    headFor(team, search, target, !isTurning && !hasViewOf(team, lead, target));
    const bool isNear = isWithin(team.positionOf(lead), target, 3 * tileSize);
    team.pose(lead, Phase::Search, isNear ? target : wayAhead(team, lead).value_or(target));
    return true;
}

void backUpLead(Team& team, Search& search, const Contact* suspect)
{
    const int partner = search.crew.partner();
    const Vec2 lead = team.positionOf(search.crew.lead());
    const double leash = team.parameters().leash * tileSize;
    if (isWithin(team.positionOf(partner), lead, leash * 0.75) && !team.isInDoor(partner)) {
        stopWalking(team, partner);
    } else if (team.hasArrived(partner) && !isWithin(team.positionOf(partner), lead, leash) &&
               !team.members[partner].walk.obstacle) {
        walkTo(team, partner, lead, Goal::Nearby);
    }
    if (team.tick % ticksBetweenGlances == 0) {
        search.partnerLook = unseenInView(team, partner, search.area);
    }
    const auto glance = search.partnerLook ? centreOf(*search.partnerLook) : wayAhead(team, partner);
    team.pose(partner, Phase::Search, suspect ? suspect->position : glance);
}

std::optional<Obstacle> searchObstacle(Team& team, Search& search)
{
    const std::optional<Obstacle> obstacle = team.members[search.crew.lead()].walk.obstacle;
    if (!obstacle || !search.crew.isPair()) {
        return obstacle;
    }
    const auto dealtWith = std::ranges::count_if(team.known, [](const Contact& contact) { return contact.isLying; });
    const int progress = team.seen.countIn(search.area) + static_cast<int>(dealtWith);
    if (std::exchange(search.progressAtSwap, progress) == progress) {
        return obstacle;
    }
    search.tile.reset();
    search.destination.reset();
    search.crew.swap();
    for (const int member : search.crew) {
        stopWalking(team, member);
    }
    return std::nullopt;
}

} // namespace playbench::cqb
