#include "core/cqb/simulation/world.h"

// The part of the world that acts on people: weapons, calls and arrests, and how suspects and civilians answer.
namespace playbench::cqb {

void World::throwFlashbang(int member, const Intent& intent)
{
    if (m_flashbangs == 0) {
        return;
    }
    --m_flashbangs;
    const Vec2 from = m_actors[member].position;
    const Vec2 via = m_terrain.hasLineOfSight(from, intent.via) ? intent.via : from;
    const Vec2 to = m_terrain.hasLineOfSight(via, intent.target) ? intent.target : via;
    m_grenades.push_back({from, via, to, member, m_tick, m_tick + toTicks(m_parameters.fuseTime)});
    log(member, EventType::Flashbang, 0, nobody, to);
}

void World::advanceGrenades()
{
    while (!m_grenades.empty() && m_grenades.front().bangTick <= m_tick) {
        const Grenade grenade = m_grenades.front();
        m_grenades.erase(m_grenades.begin());
        m_hasBanged = true;
        log(grenade.thrower, EventType::Bang, 0, nobody, grenade.to);
        stunAround(grenade.to, m_parameters.flashRadius);
    }
}

void World::stunAround(Vec2 centre, double radius)
{
    for (int index = m_squadSize; index < std::ssize(m_actors); ++index) {
        Actor& person = m_actors[index];
        if (isArmed(person.bearing) && isWithin(centre, person.position, radius) &&
            m_terrain.hasLineOfSight(centre, person.position)) {
            person.bearing = Bearing::Stunned;
            person.stunnedUntilTick = m_tick + toTicks(m_parameters.stunTime);
            person.hasBeenCalled = false;
            log(index, EventType::Stunned);
        }
    }
    gatherNearby();
}

/// The shot goes at whoever stands first in its line, unless a corner covers them.
void World::fire(int member, const Intent& intent)
{
    Actor& self = m_actors[member];
    if (m_tick < self.nextShotTick) {
        return;
    }
    self.nextShotTick = m_tick + toTicks(m_parameters.squadShotInterval);
    const bool hasLine = m_terrain.hasLineOfSight(self.position, intent.target);
    const Vec2 end = hasLine ? intent.target : m_terrain.endOfSight(self.position, intent.target);
    log(member, EventType::Shot, toDetail(m_actors[intent.person].bearing), intent.person, end);
    int first = nobody;
    for (int index = 0; index < std::ssize(m_actors); ++index) {
        const Actor& other = m_actors[index];
        const bool isNearer = first == nobody || distanceSquared(self.position, other.position) <
                                                     distanceSquared(self.position, m_actors[first].position);
        if (index != member && isNearer && !other.isLying &&
            passesWithin(self.position, end, other.position, bodyRadius()) &&
            m_terrain.hasLineOfSight(self.position, other.position)) {
            first = index;
        }
    }
    if (first != nobody) {
        shoot(member, first, m_parameters.squadAccuracy);
    }
}

void World::shoot(int shooter, int target, double accuracy)
{
    if (!m_random.chance(accuracy)) {
        return;
    }
    Actor& victim = m_actors[target];
    log(shooter, EventType::Hit, 0, target, victim.position);
    if (--victim.health > 0) {
        return;
    }
    victim.bearing = Bearing::Down;
    victim.isLying = true;
    victim.obeysAtTick.reset();
    victim.rule.reset();
    log(target, EventType::Down);
    if (target < m_squadSize) {
        victim.phase = Phase::Down;
        m_hasStaleLines[target] = true;
        log(target, EventType::Phase, toDetail(Phase::Down));
    }
}

void World::arrest(int member, int person)
{
    Actor& self = m_actors[member];
    Actor& suspect = m_actors[person];
    const bool canBeCuffed = isAtLarge(suspect.bearing) && suspect.bearing != Bearing::Shooting;
    if (canBeCuffed && toSeconds(self.actionTicks) >= m_parameters.arrestTime &&
        isWithin(self.position, suspect.position, m_parameters.bodyWidth + armsLength)) {
        suspect.bearing = Bearing::Arrested;
        suspect.isLying = true;
        suspect.obeysAtTick.reset();
        self.actionTicks = 0;
        log(member, EventType::Arrest, 0, person, suspect.position);
    }
}

void World::shout(int member, const Intent& intent)
{
    log(member, EventType::Call, toDetail(*intent.call), intent.addressee);
    for (int index = m_squadSize; index < std::ssize(m_actors); ++index) {
        Actor& person = m_actors[index];
        bool obeys = intent.call == Call::GetDown && index == intent.addressee;
        if (intent.call == Call::Surrender && (person.linesOfSight & bitOf(member)) != 0) {
            const bool isStunned = person.bearing == Bearing::Stunned;
            obeys = (isStunned || person.bearing == Bearing::Armed) && person.behaviour == Behaviour::Surrenders;
            // One chance for each stun, however often the call is repeated.
            if (!obeys && isStunned && !std::exchange(person.hasBeenCalled, true)) {
                obeys = m_random.chance(m_parameters.stunnedSurrender);
            }
        }
        if (obeys && !person.obeysAtTick) {
            person.obeysAtTick = m_tick + toTicks(m_parameters.reactionTime);
        }
    }
}

void World::advancePerson(int person)
{
    Actor& self = m_actors[person];
    if (self.obeysAtTick && m_tick >= *self.obeysAtTick) {
        self.obeysAtTick.reset();
        if (isArmed(self.bearing)) {
            self.bearing = Bearing::Surrendered;
            log(person, EventType::Surrender);
        } else {
            self.isLying = true;
        }
    }
    if (self.bearing == Bearing::Stunned && m_tick >= self.stunnedUntilTick) {
        self.bearing = Bearing::Armed;
    }
    if (self.linesOfSight == 0) {
        self.nextShotTick = std::max(self.nextShotTick, m_tick + toTicks(m_parameters.reactionTime));
    } else if (self.bearing == Bearing::Armed || self.bearing == Bearing::Shooting) {
        advanceShooter(person);
    }
}

/// A suspect hears the squad coming, and so needs no view cone.
void World::advanceShooter(int person)
{
    Actor& self = m_actors[person];
    const auto distanceTo = [&](int member) { return distanceSquared(self.position, m_actors[member].position); };
    const bool hasBoth = self.linesOfSight == (bitOf(0) | bitOf(1));
    const int target = self.linesOfSight == bitOf(1) || (hasBoth && distanceTo(1) < distanceTo(0)) ? 1 : 0;
    turn(self, m_actors[target].position - self.position);
    if (self.behaviour != Behaviour::Shoots || m_actors[target].isDown()) {
        return;
    }
    if (std::exchange(self.bearing, Bearing::Shooting) != Bearing::Shooting) {
        self.nextShotTick = m_tick + toTicks(m_parameters.reactionTime);
    }
    if (m_tick >= self.nextShotTick) {
        self.nextShotTick = m_tick + toTicks(m_parameters.suspectShotInterval);
        self.hasFired = true;
        log(person, EventType::Shot, 0, target, m_actors[target].position);
        shoot(person, target, m_parameters.suspectAccuracy);
    }
}

} // namespace playbench::cqb
