#include "core/cqb/doctrine/entry.h"

#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/check_rules.h"
#include "core/cqb/rules/conduct_rules.h"
#include "core/cqb/rules/entry_rules.h"
#include "core/cqb/rules/room_rules.h"
#include "core/cqb/rules/team_rules.h"

namespace playbench::cqb {
namespace {

constexpr double doorWatchingDistance = 3 * tileSize;
constexpr double longestToss = 3 * tileSize;
/// No way of opening a door takes longer, so a host that has not opened it by then never will.
constexpr double longestOpeningSeconds = 15;

void beginStage(Entry& entry, Stage stage)
{
    entry.stage = stage;
    entry.stageTicks = 0;
}

/// The least sum of squared distances keeps the two from crossing, and sends the one in front to the far side.
void takeBothSides(Team& team, Entry& entry, std::span<const Post> posts)
{
    std::array<std::array<std::vector<Vec2>, 2>, largestSquad> routes;
    std::array<double, 2> cost{};
    for (const int member : entry.crew) {
        for (const int post : {0, 1}) {
            const Vec2 from = team.positionOf(member);
            routes[member][post] = routeFor(team, member, from, posts[post].spot);
            const double length = routeLength(from, routes[member][post]);
            cost[member == post ? 0 : 1] += length * length;
        }
    }
    const bool isInOrder =
        entry.openingSide == 0 ? cost[0] <= cost[1] : posts[entry.crew.lead()].side == entry.openingSide;
    for (const int member : entry.crew) {
        const int post = isInOrder ? member : 1 - member;
        entry.posts[member] = posts[post];
        walkAlong(team, member, std::move(routes[member][post]), Goal::Post);
    }
    entry.isOneEachSide = true;
}

void takeOneSide(Team& team, Entry& entry, std::span<const Post> posts)
{
    const int lead = entry.crew.lead();
    const auto distance = [&](const Post& post) {
        return std::pair(entry.openingSide * post.side < 0, distanceSquared(post.spot, team.positionOf(lead)));
    };
    entry.posts[lead] = posts.empty() ? frontPost(team, entry.doorway) : *std::ranges::min_element(posts, {}, distance);
    walkTo(team, lead, entry.posts[lead].spot, Goal::Post);
    if (const int partner = entry.crew.partner(); entry.crew.isPair()) {
        const auto from = entry.isCramped ? std::optional(team.positionOf(partner)) : std::nullopt;
        const auto cover = coverPost(team, entry.doorway, entry.posts[lead].spot, from);
        entry.posts[partner] = cover.value_or(Post{team.positionOf(partner), 0});
        walkTo(team, partner, entry.posts[partner].spot, cover ? Goal::Post : Goal::Nearby);
    }
}

/// With one place at the door, a partner who got there first would be in the way.
void letLeadGoFirst(Team& team, const Entry& entry)
{
    const auto wayLeft = [&](int member) {
        return routeLength(team.positionOf(member), team.members[member].walk.rest()) +
               glm::distance(entry.posts[member].spot, entry.posts[entry.crew.lead()].spot);
    };
    const bool isInTheWayNow =
        isWithin(team.positionOf(entry.crew.partner()), entry.posts[entry.crew.lead()].spot, tileSize);
    team.members[entry.crew.partner()].isWaiting =
        !isInTheWayNow && !team.hasArrived(entry.crew.lead()) &&
        wayLeft(entry.crew.partner()) < wayLeft(entry.crew.lead()) + tileSize;
}

void coverDoor(Team& team, const Entry& entry)
{
    for (const int member : entry.crew) {
        team.pose(member, member == entry.crew.lead() || entry.isOneEachSide ? Phase::Stack : Phase::Cover,
                  entry.doorway.mouth);
    }
}

void beginGoingIn(Team& team, Entry& entry)
{
    entry.hook = buttonhook(team, entry);
    entry.innerDoor = avoidInnerDoor(team, entry);
    for (const int member : entry.crew) {
        entry.furniture[member] =
            member == entry.takesOver ? entry.furniture[1 - member] : furnitureHandoff(team, entry, member);
        stopWalking(team, member);
    }
    beginStage(entry, Stage::Enter);
}

void beginCheck(Team& team, Entry& entry)
{
    if (team.heed(entry.crew.bits(), neverRush(team, entry))) {
        entry.lastArmedTick = team.tick;
        beginStage(entry, Stage::Check);
    } else {
        beginGoingIn(team, entry);
    }
}

void advanceStack(Team& team, Entry& entry)
{
    team.heed(entry.crew.bits(), entry.roles);
    team.heed(bitOf(entry.crew.lead()), entry.handle);
    const bool isLeadReady = stackUp(team, entry.crew.lead(), entry.doorway);
    const bool isPartnerReady = !entry.crew.isPair() || stackUp(team, entry.crew.partner(), entry.doorway);
    if (entry.crew.isPair() && !entry.isOneEachSide) {
        letLeadGoFirst(team, entry);
    }
    if (isLeadReady) {
        team.heed(bitOf(entry.crew.lead()), aloneOnlyIfDown(team, entry, isPartnerReady));
    }
    if (isLeadReady && (isPartnerReady || !entry.crew.isPair())) {
        entry.freeArcPoints = entry.isCramped ? 0 : freeArcPoints(team, entry.doorway);
        beginStage(entry, Stage::Open);
    }
}

void throwFlashbang(Team& team, int member, Vec2 via, Vec2 target)
{
    Intent& intent = team.intents.members[member];
    intent.action = Action::Throw;
    intent.via = via;
    intent.target = target;
    radio(team, {member, Topic::Flashbang, team.flashbangs - 1});
}

void advanceOpen(Team& team, Entry& entry)
{
    const Doorway& doorway = entry.doorway;
    const int lead = entry.crew.lead();
    coverDoor(team, entry);
    team.heed(entry.crew.bits(), entry.roles);
    team.heed(bitOf(lead), entry.handle);
    Intent& intent = team.intents.members[lead];
    intent.phase = Phase::Open;
    if (!team.terrain.isOpen(doorway.door)) {
        intent.action = Action::Open;
        intent.by = entry.by;
        intent.target = doorway.point(entry.posts[lead].side * (doorway.halfWidth - (tileSize / 2)), tileSize / 2);
    } else if (entry.by == Opening::Flashbang && team.flashbangs > 0) {
        const Vec2 wall = team.terrain.endOfSight(doorway.mouth, doorway.point(0, doorway.depth + longestToss));
        throwFlashbang(team, lead, doorway.mouth, wall - (doorway.inward * (tileSize / 2)));
        beginStage(entry, Stage::FlashbangFirst);
    } else {
        beginCheck(team, entry);
    }
}

void takeStock(Team& team, Entry& entry)
{
    team.note(entry.crew.bits(), thisRoomOnly(team, entry));
    const Threats& threats = entry.threats;
    entry.shooterTicks = threats.shooters > 0 ? entry.shooterTicks + 1 : 0;
    entry.lastShooterTick = threats.shooters > 0 ? team.tick : entry.lastShooterTick;
    entry.lastArmedTick = threats.shooters + threats.others > 0 ? team.tick : entry.lastArmedTick;
}

/// Back to the post, or on to the end of the pie if that is nearer.
Vec2 nearestCover(const Team& team, const Entry& entry, int member)
{
    const Vec2 post = entry.posts[member].spot;
    const Vec2 other = member == entry.crew.lead() && !entry.arc.empty() ? entry.arc.back() : post;
    const Vec2 position = team.positionOf(member);
    return distanceSquared(position, other) < distanceSquared(position, post) ? other : post;
}

void advanceCheck(Team& team, Entry& entry)
{
    const unsigned crew = entry.crew.bits();
    coverDoor(team, entry);
    takeStock(team, entry);
    if (!team.heed(crew, limitedPenetration(team, entry)) && !team.heed(crew, pie(team, entry))) {
        team.heed(crew, peek(team, entry));
    }
    if (team.heed(crew, flashbang(team, entry))) {
        const int thrower = entry.threats.witness;
        throwFlashbang(team, thrower, team.positionOf(thrower), entry.threats.position);
        for (const int member : entry.crew) {
            team.pose(member, Phase::Flashbang, entry.doorway.mouth);
            walkTo(team, member, nearestCover(team, entry, member), Goal::Nearby);
        }
        beginStage(entry, Stage::Flashbang);
        return;
    }
    if (team.heed(crew, suppress(team, entry))) {
        return;
    }
    team.heed(crew, callSurrender(team, entry));
    if (entry.mustGoIn || (entry.isChecked && !team.heed(crew, quietTime(team, entry)))) {
        beginGoingIn(team, entry);
    }
}

void awaitBang(Team& team, Entry& entry)
{
    const bool isFirst = entry.stage == Stage::FlashbangFirst;
    for (const int member : entry.crew) {
        team.pose(member, Phase::Flashbang, entry.doorway.mouth);
    }
    team.heed(entry.crew.bits(), isFirst ? neverRush(team, entry) : flashbang(team, entry));
    if (!team.heardBang && toSeconds(entry.stageTicks) <= team.parameters().patience) {
        return;
    }
    if (isFirst) {
        beginCheck(team, entry);
    } else {
        entry.check = Phase::Flashbang;
        beginGoingIn(team, entry);
    }
}

/// Into the room while in the door, then to its own corner, and from there back over the room. One who has not had
/// the corners checked for it glances at the other corner on the threshold.
Vec2 entryAim(const Team& team, const Entry& entry, int member)
{
    const Doorway& doorway = entry.doorway;
    const double in = doorway.local(team.positionOf(member)).y;
    if (in < doorway.depth) {
        const int side = entry.check == Phase::Penetrate ? entry.sides[member] : -entry.sides[member];
        return in < doorway.depth / 2 ? doorway.point(0, 2 * doorway.depth) : farCorner(team.plan(), doorway, side);
    }
    return wayAhead(team, member).value_or(roomMiddle(team.plan(), doorway));
}

/// Furniture or people can push the two over to each other's sides. The one behind then stops short of crossing.
void keepToOwnSide(Team& team, Entry& entry)
{
    const int partner = entry.crew.partner();
    const Vec2 lead = team.positionOf(entry.crew.lead());
    if (entry.leadsTrail.empty() || !isWithin(entry.leadsTrail.back(), lead, team.radius() / 2)) {
        entry.leadsTrail.push_back(lead);
    }
    const Walk& walk = team.members[partner].walk;
    const Vec2 position = team.positionOf(partner);
    if (walk.isOver() || walk.rest().front() == position) {
        return;
    }
    const std::array nextStretch{position, position + (glm::normalize(walk.rest().front() - position) * 2.0)};
    if (doRoutesCross(nextStretch, entry.leadsTrail)) {
        stopWalking(team, partner);
    }
}

void advanceGoingIn(Team& team, Entry& entry)
{
    setOff(team, entry, entry.crew.lead());
    team.heed(entry.crew.bits(), entry.hook);
    team.heed(entry.crew.bits(), entry.innerDoor);
    for (const int member : entry.crew) {
        team.pose(member, entry.corners[member] ? Phase::Enter : Phase::Cover, entryAim(team, entry, member));
        if (entry.sectors[member] && entry.hasSetOff[member] && team.hasArrived(member)) {
            team.pose(member, Phase::Hold, entry.sectors[member]);
        }
    }
    if (const int partner = entry.crew.partner();
        entry.crew.isPair() && !team.heed(bitOf(partner), together(team, entry))) {
        team.heed(bitOf(partner), secondWaits(team, entry));
    }
    for (const int member : entry.crew) {
        if (entry.hasSetOff[member]) {
            team.heed(bitOf(member), entry.furniture[member]);
        }
    }
    if (entry.crew.isPair() && entry.isOneEachSide && !entry.isCrossing && entry.takesOver == nobody) {
        keepToOwnSide(team, entry);
    }
    const auto isThere = [&](int member) {
        return entry.hasSetOff[member] && (team.hasArrived(member) || team.members[member].walk.obstacle);
    };
    if (std::all_of(entry.crew.begin(), entry.crew.end(), isThere)) {
        beginStage(entry, Stage::Inside);
    }
}

} // namespace

std::span<const Choice> choicesOf(Stage /*unused*/)
{
    static constexpr std::array choices{Choice{"stack", "Stacking up"},
                                        Choice{"open", "Opening"},
                                        Choice{"flashbangFirst", "Waiting for the bang"},
                                        Choice{"check", "Checking"},
                                        Choice{"flashbang", "Waiting for the bang"},
                                        Choice{"enter", "Going in"},
                                        Choice{"inside", "Inside"}};
    return choices;
}

void beginEntry(Team& team, Entry& entry)
{
    entry = {.doorway = entry.doorway,
             .by = entry.by,
             .isUrgent = entry.isUrgent,
             .crew = entry.crew,
             .isCramped = entry.isCramped,
             .lookTime = team.parameters().lookTime};
    entry.roles = roles(team, entry);
    std::vector<Post> posts = stackPosts(team, entry.doorway);
    if (entry.isCramped) {
        cancelPassing(team);
        posts = {nearestLanePost(team, entry.doorway, team.positionOf(entry.crew.lead()))};
    }
    entry.handle = handleSide(team, entry, posts);
    if (entry.crew.isPair() && posts.size() == 2) {
        takeBothSides(team, entry, posts);
    } else {
        takeOneSide(team, entry, posts);
    }
}

Approach approachOf(const Entry& entry, int member)
{
    const int side = entry.isCrossing ? -entry.sides[member] : entry.sides[member];
    return {entry.doorway, side, entry.crew.isPair() ? entry.corners[1 - member] : std::nullopt, entry.doorClearance};
}

void chooseCorners(Team& team, Entry& entry)
{
    entry.corners = {};
    for (const int member : entry.crew) {
        entry.corners[member] = cornerSpot(team, approachOf(entry, member));
    }
}

std::optional<Obstacle> advanceEntry(Team& team, Entry& entry)
{
    ++entry.stageTicks;
    const Verdict haste = dynamicEntry(team, entry);
    team.note(entry.crew.bits(), haste);
    switch (entry.stage) {
    case Stage::Stack:
        advanceStack(team, entry);
        break;
    case Stage::Open:
        advanceOpen(team, entry);
        break;
    case Stage::Check:
        advanceCheck(team, entry);
        break;
    case Stage::FlashbangFirst:
    case Stage::Flashbang:
        awaitBang(team, entry);
        break;
    default:
        advanceGoingIn(team, entry);
        if (entry.isDynamic) {
            team.intents.members[entry.crew.lead()].rule = haste.rule;
        }
        return std::nullopt;
    }
    for (const int member : entry.crew) {
        if (team.members[member].walk.obstacle) {
            return team.members[member].walk.obstacle;
        }
    }
    const bool staysShut = entry.stage == Stage::Open && toSeconds(entry.stageTicks) > longestOpeningSeconds;
    return staysShut ? std::optional(Obstacle::WayBlocked) : std::nullopt;
}

bool stackUp(Team& team, int member, const Doorway& doorway)
{
    const bool isNear = isWithin(team.positionOf(member), doorway.mouth, doorway.halfWidth + doorWatchingDistance);
    team.pose(member, Phase::Stack, isNear ? doorway.mouth : wayAhead(team, member).value_or(doorway.mouth));
    return team.hasArrived(member) && team.isFacing(member, doorway.mouth);
}

void setOff(Team& team, Entry& entry, int member)
{
    if (std::exchange(entry.hasSetOff[member], true) || !entry.corners[member]) {
        return;
    }
    const Doorway& doorway = entry.doorway;
    const double lane = entry.sides[member] * laneOffset(team, doorway);
    const double clearOfTheWall = doorway.halfWidth - laneOffset(team, doorway);
    const Vec2 inside = doorway.point(entry.isCrossing ? -lane : lane, doorway.depth + clearOfTheWall);
    std::vector<Vec2> route = routeFor(team, member, team.positionOf(member), doorway.point(lane, -clearOfTheWall));
    route.push_back(inside);
    const std::vector<Vec2> onwards = routeFor(team, member, inside, *entry.corners[member]);
    route.insert(route.end(), onwards.begin(), onwards.end());
    walkAlong(team, member, std::move(route), Goal::Nearby);
}

} // namespace playbench::cqb
