#include "core/cqb/doctrine/footwork.h"

#include "core/cqb/rules/conduct_rules.h"

namespace playbench::cqb {
namespace {

constexpr double arrivalDistance = 0.05;
constexpr float detourRoundStanding = 12;
constexpr float detourRoundLying = 3;
constexpr float anyDetour = 1e6;
/// A follower often closes up for a moment, so a teammate counts as in the way only after this long.
constexpr int ticksBeforePassing = 4;
constexpr int ticksBetweenTries = 60;
constexpr int mostPassingsInAWalk = 6;
constexpr int ticksBeforeLeavingADoor = 30;
constexpr double longestWaitInADoor = 1.5;

std::vector<Vec2> routeRound(Team& team, int member, Vec2 from, Vec2 to, float detourRoundTeammate)
{
    std::vector<Hindrance> hindrances;
    for (const Contact& person : team.known) {
        if (person.position != to) {
            hindrances.push_back({person.position, person.isLying ? detourRoundLying : detourRoundStanding});
        }
    }
    if (team.briefing->squadSize > 1 && detourRoundTeammate > 0) {
        hindrances.push_back(
            {team.positionOf(1 - member), team.isUp(1 - member) ? detourRoundTeammate : detourRoundLying});
    }
    const std::array ends{team.plan().areaAt(tileOf(from)), team.plan().areaAt(tileOf(to)), FloorPlan::none};
    const auto isUncleared = [&team, &ends](Int2 tile) {
        const int area = team.plan().areaAt(tile);
        return std::ranges::find(ends, area) == ends.end() && !team.isCleared[area] && !team.isSecure[area];
    };
    // Getting past the teammate may well need a step into the next room.
    const bool isPassing =
        detourRoundTeammate == anyDetour || team.members[member].walk.blockedTicks >= ticksBeforePassing;
    return findRoute(team.terrain, team.search, from, to, team.radius(), hindrances,
                     isPassing ? TileSearch::TileTest() : isUncleared);
}

void replan(Team& team, int member, float detourRoundTeammate = detourRoundStanding)
{
    Walk& walk = team.members[member].walk;
    std::vector<Vec2> route = routeRound(team, member, team.positionOf(member), walk.route.back(), detourRoundTeammate);
    if (!route.empty()) {
        walk.route = std::move(route);
        walk.next = 0;
    }
}

bool hasSomewhereToBe(const Walk& walk)
{
    return !walk.isOver() || (walk.goal == Goal::Post && !walk.route.empty());
}

void resumeWalks(Team& team)
{
    for (const int member : {0, 1}) {
        if (hasSomewhereToBe(team.members[member].walk)) {
            replan(team, member, anyDetour);
        }
    }
}

/// The walk's end, or a point on the way there if it is far: planning for two costs much more than for one.
Vec2 goalForPassing(const Team& team, int member)
{
    constexpr double farEnough = 64 * tileSize;
    const Walk& walk = team.members[member].walk;
    Vec2 from = team.positionOf(member);
    double length = 0;
    for (const Vec2 point : walk.rest()) {
        length += glm::distance(from, point);
        from = point;
        if (length > farEnough) {
            return point;
        }
    }
    return walk.route.back();
}

void beginPassing(Team& team, int member)
{
    Walk& walk = team.members[member].walk;
    const Walk& otherWalk = team.members[1 - member].walk;
    std::array<Passer, 2> passers{Passer{team.positionOf(0)}, Passer{team.positionOf(1)}};
    passers[member].goal = goalForPassing(team, member);
    // One who is waiting to be overtaken need only step aside.
    const bool isBeingOvertaken = team.members[1 - member].isWaiting && walk.passings == 1;
    if (hasSomewhereToBe(otherWalk) && !isBeingOvertaken) {
        passers[1 - member].goal = goalForPassing(team, 1 - member);
    }
    if (auto steps = planPassing(team.terrain, team.search, passers, member, team.radius())) {
        team.passing = std::move(*steps);
    } else {
        walk.obstacle = Obstacle::NoRoomToPass;
    }
}

bool isBusy(const Team& team, int member)
{
    return team.members[member].isFighting || team.members[member].wasActing ||
           team.intents.members[member].action != Action::None;
}

/// Whether a step would take the member into a door that its teammate keeps it from leaving.
bool wouldStickInDoor(const Team& team, int member, Vec2 next)
{
    const Vec2 from = team.positionOf(member);
    const Vec2 other = team.positionOf(1 - member);
    return !team.isInDoor(member) && team.plan().at(tileOf(next)) == Tile::Door && team.isUp(1 - member) &&
           isBusy(team, 1 - member) && isWithin(from, other, 2 * tileSize) &&
           runsInto(from, team.members[member].walk.rest(), other, team.radius());
}

void getPastTeammate(Team& team, int member)
{
    Walk& walk = team.members[member].walk;
    const Member& other = team.members[1 - member];
    if (other.hasMoved || isBusy(team, 1 - member)) {
        walk.blockedTicks = 0;
    }
    // The first try is missed if somebody else was in the way then.
    if (walk.blockedTicks % ticksBetweenTries != ticksBeforePassing || !team.passing.empty()) {
        return;
    }
    // Two who keep sidestepping each other are better served by a plan for both.
    const bool hasTriedEnough = ++walk.passings > mostPassingsInAWalk / 2;
    replan(team, member);
    if (walk.passings > mostPassingsInAWalk) {
        walk.obstacle = Obstacle::NoRoomToPass;
    } else if (hasTriedEnough || runsInto(team.positionOf(member), walk.rest(), other.pose.position, team.radius())) {
        beginPassing(team, member);
    }
    team.members[1 - member].walk.blockedTicks = 0;
}

void getPastPerson(Team& team, int member, const Contact& person)
{
    if (person.bearing == Bearing::Calm) {
        team.call(member, Call::GetDown, person.person);
    } else if (tryArrest(team, member, person) || person.bearing == Bearing::Shooting) {
        team.members[member].walk.blockedTicks = 0;
    }
}

/// Sets the velocity for a step towards `to`, unless somebody is in the way.
void stepTowards(Team& team, int member, Vec2 to)
{
    Member& self = team.members[member];
    Intent& intent = team.intents.members[member];
    double speed = 0;
    team.note(bitOf(member), moveSpeed(team, member, intent.phase, speed));
    const Vec2 from = self.pose.position;
    const Vec2 velocity = (to - from) * std::min<double>(speed / glm::distance(from, to), ticksPerSecond);
    const Vec2 next = from + (velocity * toSeconds(1));

    self.walk.blockedTicks = self.hasMoved ? 0 : self.walk.blockedTicks + 1;
    if (toSeconds(self.walk.blockedTicks) > team.parameters().patience + team.parameters().callInterval) {
        self.walk.obstacle = Obstacle::WayBlocked;
    }
    for (const int index : team.standingOrAtLarge) {
        if (const Contact& person = team.known[index];
            !person.isLying && runsInto(from, next, person.position, team.radius())) {
            getPastPerson(team, member, person);
            return;
        }
    }
    const Vec2 teammate = team.positionOf(1 - member) + (team.intents.members[1 - member].velocity * toSeconds(1));
    if ((team.isUp(1 - member) && runsInto(from, next, teammate, team.radius())) ||
        wouldStickInDoor(team, member, next)) {
        getPastTeammate(team, member);
        return;
    }
    intent.velocity = velocity;
    team.note(bitOf(member), weaponReady(team, member));
}

bool isFreeToStep(const Team& team, int member)
{
    return !team.members[member].isFighting && team.intents.members[member].action != Action::Arrest;
}

void stepThroughPassing(Team& team)
{
    while (isWithin(team.positionOf(team.passing.front().who), team.passing.front().to, arrivalDistance)) {
        team.passing.erase(team.passing.begin());
        if (team.passing.empty()) {
            resumeWalks(team);
            return;
        }
    }
    const PassingStep step = team.passing.front();
    team.members[1 - step.who].walk.blockedTicks = 0;
    if (isFreeToStep(team, step.who)) {
        stepTowards(team, step.who, step.to);
    }
    if (team.members[step.who].walk.obstacle) {
        cancelPassing(team);
    }
}

bool isGoalTaken(const Team& team, int member)
{
    const Walk& walk = team.members[member].walk;
    const Vec2 position = team.positionOf(member);
    const double touching = (2 * team.radius()) + (armsLength / 2);
    return walk.goal == Goal::Nearby && isWithin(position, walk.route.back(), 2 * touching) &&
           std::ranges::any_of(team.known, [&](const Contact& person) {
               return isWithin(person.position, position, touching) &&
                      isWithin(person.position, walk.route.back(), touching) &&
                      team.terrain.hasLineOfSight(position, person.position);
           });
}

void stepAlongWalk(Team& team, int member)
{
    Walk& walk = team.members[member].walk;
    while (!walk.isOver() && isWithin(team.positionOf(member), walk.route[walk.next], arrivalDistance)) {
        ++walk.next;
    }
    const bool isWaiting = team.members[member].isWaiting && !team.isInDoor(member);
    if (walk.isOver() || walk.obstacle || isWaiting || !isFreeToStep(team, member)) {
        return;
    }
    if (isGoalTaken(team, member)) {
        walk.next = walk.route.size();
    } else {
        stepTowards(team, member, walk.route[walk.next]);
    }
}

/// The end of the door that is least in anybody's way, if a straight walk reaches one.
std::optional<Vec2> wayOutOfDoor(const Team& team, int member)
{
    const Vec2 position = team.positionOf(member);
    const Vec2 other = team.positionOf(1 - member);
    std::vector<Vec2> exits;
    for (const Int2 side : tileSides) {
        Int2 tile = tileOf(position);
        while (team.plan().at(tile) == Tile::Door) {
            tile += side;
        }
        const Vec2 exit = centreOf(tile);
        if (team.terrain.canWalk(position, exit, team.radius()) &&
            !(team.isUp(1 - member) && runsInto(position, exit, other, team.radius()))) {
            exits.push_back(exit);
        }
    }
    const auto drawback = [&](Vec2 exit) {
        return std::tuple(runsInto(other, team.members[1 - member].walk.rest(), exit, team.radius()),
                          !team.isFree(exit), distanceSquared(exit, position));
    };
    return exits.empty() ? std::nullopt : std::optional(std::ranges::min(exits, {}, drawback));
}

/// Nobody stays in a door: it is where every eye in the room turns first.
void leaveDoor(Team& team, int member)
{
    Member& self = team.members[member];
    const bool isIdling = team.isInDoor(member) && !self.hasMoved && !isBusy(team, member);
    self.ticksStillInDoor = isIdling ? self.ticksStillInDoor + 1 : 0;
    // Nobody else steps during the way out, which would break off an arrest that is about to clear the way in.
    const bool isAwaitingArrest =
        team.members[1 - member].wasActing && toSeconds(self.ticksStillInDoor) < longestWaitInADoor;
    if (self.ticksStillInDoor < ticksBeforeLeavingADoor || isAwaitingArrest || !team.passing.empty()) {
        return;
    }
    if (const auto exit = wayOutOfDoor(team, member)) {
        team.passing = {{member, *exit}};
    }
}

} // namespace

std::vector<Vec2> routeFor(Team& team, int member, Vec2 from, Vec2 to)
{
    // A teammate who is under way will be gone by then.
    const Member& other = team.members[1 - member];
    return routeRound(team, member, from, to, other.hasMoved && !other.walk.isOver() ? 0 : detourRoundStanding);
}

void walkAlong(Team& team, int member, std::vector<Vec2> route, Goal goal)
{
    const auto obstacle = route.empty() ? std::optional(Obstacle::NoWay) : std::nullopt;
    team.members[member].walk = {.route = std::move(route), .goal = goal, .obstacle = obstacle};
}

void walkTo(Team& team, int member, Vec2 to, Goal goal)
{
    walkAlong(team, member, routeFor(team, member, team.positionOf(member), to), goal);
}

void stopWalking(Team& team, int member)
{
    team.members[member].walk = {};
}

void walkRound(Team& team, Vec2 body)
{
    for (const int member : {0, 1}) {
        if (runsInto(team.positionOf(member), team.members[member].walk.rest(), body, team.radius())) {
            replan(team, member);
        }
    }
}

void cancelPassing(Team& team)
{
    if (!team.passing.empty()) {
        team.passing.clear();
        resumeWalks(team);
    }
}

std::optional<Vec2> wayAhead(const Team& team, int member)
{
    const Vec2 position = team.positionOf(member);
    for (const Vec2 point : team.members[member].walk.rest()) {
        if (!isWithin(position, point, team.radius())) {
            return point;
        }
    }
    return std::nullopt;
}

bool tryArrest(Team& team, int member, const Contact& suspect)
{
    const Vec2 position = team.positionOf(member);
    if (suspect.bearing == Bearing::Shooting || team.members[member].isFighting ||
        !isWithin(position, suspect.position, (2 * team.radius()) + armsLength) ||
        !team.terrain.hasLineOfSight(position, suspect.position)) {
        return false;
    }
    team.pose(member, Phase::Arrest, suspect.position);
    team.intents.members[member].action = Action::Arrest;
    team.intents.members[member].person = suspect.person;
    return true;
}

void takeSteps(Team& team)
{
    for (const int member : {0, 1}) {
        if (team.isUp(member)) {
            leaveDoor(team, member);
        }
    }
    const bool isPassing = !team.passing.empty();
    if (isPassing) {
        stepThroughPassing(team);
    }
    for (const int member : {0, 1}) {
        if (team.isUp(member) && !isPassing && team.passing.empty()) {
            stepAlongWalk(team, member);
        }
    }
    for (const int member : {0, 1}) {
        team.members[member].wasActing = team.intents.members[member].action != Action::None;
    }
}

} // namespace playbench::cqb
