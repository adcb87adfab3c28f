#include "core/cqb/simulation/world.h"

#include "core/base/exact_math.h"

namespace playbench::cqb {
namespace {

/// Somebody this near is noticed whichever way a member faces.
constexpr double feltDistance = 40;
constexpr double doorReach = 2 * tileSize;
/// Lets a member follow a route that only just clears a wall, whatever the rounding.
constexpr double wallSlack = 0.1;
/// How far a member may walk before the people near it are gathered anew.
constexpr double gatheringSlack = tileSize;

} // namespace

Eyesight eyesightOf(const WorldParameters& parameters)
{
    return {parameters.sightRange, exact::directionDegrees(parameters.viewCone / 2).x};
}

World::World(const Document& document, std::shared_ptr<const FloorPlan> plan)
    : m_parameters(document.world),
      m_eyesight(eyesightOf(m_parameters)),
      m_largestTurn(exact::directionDegrees(m_parameters.turnRate / ticksPerSecond)),
      m_terrain(std::move(plan)),
      m_random(document.seed),
      m_squadSize(static_cast<int>(document.squad.size())),
      m_flashbangs(document.flashbangs)
{
    for (const SquadMember& member : document.squad) {
        Actor& actor = addActor(member.at, member.facing, m_parameters.squadHealth);
        if (member.down) {
            actor.bearing = Bearing::Down;
            actor.phase = Phase::Down;
            actor.isLying = true;
        }
    }
    if (document.recording) {
        return;
    }
    for (const Suspect& suspect : document.suspects) {
        addActor(suspect.at, suspect.facing, m_parameters.suspectHealth).behaviour = suspect.behaviour;
    }
    for (const Civilian& civilian : document.civilians) {
        Actor& actor = addActor(civilian.at, civilian.facing, m_parameters.suspectHealth);
        actor.bearing = Bearing::Calm;
        actor.isCivilian = true;
    }
    gatherNearby();
}

void World::gatherNearby()
{
    const double reach = m_eyesight.range + gatheringSlack + tileSize;
    m_nearby.clear();
    for (int index = m_squadSize; index < std::ssize(m_actors); ++index) {
        const Actor& person = m_actors[index];
        const auto isNear = [&](const Actor& member) { return isWithin(member.position, person.position, reach); };
        if (person.obeysAtTick || person.bearing == Bearing::Stunned ||
            std::ranges::any_of(actors().first(m_squadSize), isNear)) {
            m_nearby.push_back(index);
        }
    }
    for (int member = 0; member < m_squadSize; ++member) {
        m_gatheredAt[member] = m_actors[member].position;
    }
}

Actor& World::addActor(Vec2 place, double facingDegrees, int health)
{
    Vec2 position = toPixels(place);
    if (!m_terrain.canStand(position, bodyRadius())) {
        const Vec2 centre = centreOf(tileOf(position));
        const double play = (tileSize / 2) - bodyRadius();
        position = glm::clamp(position, centre - play, centre + play);
    }
    m_actors.push_back({.position = position,
                        .facing = exact::directionDegrees(facingDegrees),
                        .health = health,
                        .isOffCentre = position != centreOf(tileOf(position))});
    return m_actors.back();
}

void World::traceLinesOfSight(int member)
{
    if (!std::exchange(m_hasStaleLines[member], false)) {
        return;
    }
    const Actor& self = m_actors[member];
    const unsigned bit = bitOf(member);
    for (const int index : m_nearby) {
        Actor& person = m_actors[index];
        const bool hasLine = !self.isDown() && isWithin(self.position, person.position, m_eyesight.range) &&
                             m_terrain.hasLineOfSight(self.position, person.position);
        person.linesOfSight = hasLine ? person.linesOfSight | bit : person.linesOfSight & ~bit;
    }
}

/// Somebody off the centre of a tile is noticed when that centre is seen, so a searched floor hides nobody.
bool World::notices(int member, const Actor& person) const
{
    const Actor& self = m_actors[member];
    if ((person.linesOfSight & bitOf(member)) != 0 &&
        (person.hasFired || isWithin(self.position, person.position, feltDistance))) {
        return true;
    }
    const Vec2 centre = centreOf(tileOf(person.position));
    return person.isOffCentre && !self.isDown() &&
           (tileOf(self.position) == tileOf(centre) || m_eyesight.covers(self.position, self.facing, centre)) &&
           m_terrain.hasLineOfSight(self.position, centre);
}

void World::observe(Observation& observation)
{
    for (int member = 0; member < m_squadSize; ++member) {
        const Actor& actor = m_actors[member];
        observation.members[member] = {actor.position, actor.facing, actor.isDown()};
        traceLinesOfSight(member);
    }
    observation.contacts.clear();
    for (const int index : m_nearby) {
        const Actor& person = m_actors[index];
        unsigned seenBy = 0;
        bool isNoticed = false;
        for (int member = 0; member < m_squadSize; ++member) {
            const Actor& self = m_actors[member];
            const unsigned line = person.linesOfSight & bitOf(member);
            seenBy |=
                line != 0 && isInCone(self.facing, person.position - self.position, m_eyesight.coneCosine) ? line : 0;
            isNoticed = isNoticed || seenBy != 0 || ((line != 0 || person.isOffCentre) && notices(member, person));
        }
        if (isNoticed) {
            observation.contacts.push_back({index, person.position, person.bearing, person.isLying, seenBy});
        }
    }
    observation.openedDoors.clear();
    observation.openedDoors.swap(m_openedDoors);
    observation.flashbangs = m_flashbangs;
    observation.heardBang = std::exchange(m_hasBanged, false);
}

void World::carryOut(const Intents& intents)
{
    ++m_tick;
    m_events.clear();
    for (int member = 0; member < m_squadSize; ++member) {
        if (!m_actors[member].isDown()) {
            carryOut(member, intents.members[member]);
        }
    }
    // People answer what they see at once, so that a shooter is never taken for harmless for a tick.
    for (int member = 0; member < m_squadSize; ++member) {
        traceLinesOfSight(member);
    }
    advanceGrenades();
    for (const int person : m_nearby) {
        advancePerson(person);
    }
}

void World::notePhase(int member, const Intent& intent)
{
    Actor& self = m_actors[member];
    const bool isNewRule = std::exchange(self.rule, intent.rule) != intent.rule && intent.rule;
    if (std::exchange(self.phase, intent.phase) != intent.phase) {
        log(member, EventType::Phase, toDetail(intent.phase));
    }
    if (isNewRule) {
        log(member, EventType::Rule);
    }
}

void World::carryOut(int member, const Intent& intent)
{
    Actor& self = m_actors[member];
    notePhase(member, intent);
    move(member, intent);
    self.actionTicks = std::exchange(self.action, intent.action) == intent.action ? self.actionTicks + 1 : 1;
    if (intent.action == Action::Open) {
        openDoor(member, intent);
    } else if (intent.action == Action::Throw) {
        throwFlashbang(member, intent);
    } else if (intent.action == Action::Fire) {
        fire(member, intent);
    } else if (intent.action == Action::Arrest) {
        arrest(member, intent.person);
    }
    if (intent.call) {
        shout(member, intent);
    }
}

void World::move(int member, const Intent& intent)
{
    Actor& self = m_actors[member];
    const Vec2 next = self.position + (intent.velocity * toSeconds(1));
    if (next != self.position && m_terrain.canStand(next, bodyRadius() - wallSlack)) {
        self.position = next;
        m_hasStaleLines[member] = true;
        if (!isWithin(next, m_gatheredAt[member], gatheringSlack)) {
            gatherNearby();
        }
    }
    if (intent.aim) {
        turn(self, *intent.aim - (self.position - (intent.velocity * m_parameters.aimLag)));
    }
}

void World::turn(Actor& actor, Vec2 towards) const
{
    if (isInCone(actor.facing, towards, m_largestTurn.x)) {
        actor.facing = glm::dot(towards, towards) > 0 ? glm::normalize(towards) : actor.facing;
    } else {
        const double sine = cross(actor.facing, towards) < 0 ? -m_largestTurn.y : m_largestTurn.y;
        actor.facing = (actor.facing * m_largestTurn.x) + (perpendicular(actor.facing) * sine);
    }
}

void World::openDoor(int member, const Intent& intent)
{
    double seconds = m_parameters.openTime;
    double stunRadius = 0;
    if (intent.by == Opening::Kick) {
        seconds = m_parameters.kickTime;
        stunRadius = m_parameters.kickRadius;
    } else if (intent.by == Opening::Charge) {
        seconds = m_parameters.chargeTime;
        stunRadius = m_parameters.chargeRadius;
    }
    const Actor& self = m_actors[member];
    const int door = m_terrain.plan().doorAt(tileOf(intent.target));
    if (door == FloorPlan::none || m_terrain.isOpen(door) || toSeconds(self.actionTicks) < seconds ||
        !isWithin(self.position, intent.target, doorReach)) {
        return;
    }
    m_terrain.open(door);
    m_openedDoors.push_back(tileOf(intent.target));
    m_hasStaleLines = {true, true};
    log(member, EventType::Open, toDetail(intent.by), nobody, intent.target);
    stunAround(intent.target, stunRadius);
}

void World::log(int actor, EventType type, std::uint8_t detail, int other, std::optional<Vec2> place)
{
    const Int2 pixel(place.value_or(m_actors[actor].position) + 0.5);
    m_events.push_back({m_tick, actor, type, detail, other, pixel, m_actors[actor].rule});
}

} // namespace playbench::cqb
