#include "core/cqb/simulation/world.h"

// The part of the world that mirrors a game's: it takes the bodies from observations, and moves nothing itself.
namespace playbench::cqb {

void World::mirror(const Observation& given, Observation& observation)
{
    ++m_tick;
    m_events.clear();
    observation = given;
    for (int member = 0; member < m_squadSize; ++member) {
        mirrorMember(member, observation.members[member]);
    }
    for (Contact& contact : observation.contacts) {
        contact.seenBy &= bitOf(m_squadSize) - 1;
        mirrorContact(contact);
    }
    std::erase_if(observation.openedDoors, [&](Int2 tile) { return m_terrain.plan().at(tile) != Tile::Door; });
    for (const Int2 tile : observation.openedDoors) {
        if (const int door = m_terrain.plan().doorAt(tile); !m_terrain.isOpen(door) && m_squadSize > 0) {
            m_terrain.open(door);
            log(memberDoing(Action::Open), EventType::Open, toDetail(m_lastOpening), nobody, centreOf(tile));
        }
    }
    if (observation.heardBang && !m_grenades.empty()) {
        log(m_grenades.front().thrower, EventType::Bang, 0, nobody, m_grenades.front().to);
        m_grenades.erase(m_grenades.begin());
    }
    m_flashbangs = observation.flashbangs;
}

void World::mirrorMember(int member, Pose& pose)
{
    constexpr double lengthTolerance = 1e-9;
    Actor& self = m_actors[member];
    if (const double length = glm::length(pose.facing); std::abs(length - 1) > lengthTolerance) {
        pose.facing = length < shortestFacing ? self.facing : pose.facing / length;
    }
    self.position = pose.position;
    self.facing = pose.facing;
    self.isLying = pose.isDown;
    if (std::exchange(self.bearing, pose.isDown ? Bearing::Down : Bearing::Armed) != Bearing::Down && pose.isDown) {
        log(member, EventType::Down);
    }
}

void World::mirrorContact(Contact& contact)
{
    const auto known = std::find_if(m_actors.begin() + m_squadSize, m_actors.end(),
                                    [&](const Actor& actor) { return actor.hostsNumber == contact.person; });
    const int index = static_cast<int>(known - m_actors.begin());
    if (known == m_actors.end()) {
        m_nearby.push_back(index);
        m_actors.push_back({.facing = {0, 1}, .bearing = contact.bearing, .hostsNumber = contact.person});
    }
    contact.person = index;
    Actor& person = m_actors[index];
    person.position = contact.position;
    person.isLying = contact.isLying;
    person.isCivilian = contact.bearing == Bearing::Calm || (person.isCivilian && contact.bearing == Bearing::Down);
    if (std::exchange(person.bearing, contact.bearing) == contact.bearing) {
        return;
    }
    if (contact.bearing == Bearing::Arrested && m_squadSize > 0) {
        log(memberDoing(Action::Arrest), EventType::Arrest, 0, index, contact.position);
    } else if (contact.bearing == Bearing::Surrendered) {
        log(index, EventType::Surrender);
    } else if (contact.bearing == Bearing::Stunned || contact.bearing == Bearing::Down) {
        log(index, contact.bearing == Bearing::Down ? EventType::Down : EventType::Stunned);
    }
}

int World::memberDoing(Action action) const
{
    return m_squadSize > 1 && m_actors[0].action != action && m_actors[1].action == action ? 1 : 0;
}

void World::note(const Intents& intents)
{
    for (int member = 0; member < m_squadSize; ++member) {
        const Intent& intent = intents.members[member];
        Actor& self = m_actors[member];
        notePhase(member, intent);
        // How often a game's weapons fire is not observed, so a spell of fire is one event.
        if (std::exchange(self.action, intent.action) != Action::Fire && intent.action == Action::Fire) {
            log(member, EventType::Shot, toDetail(m_actors[intent.person].bearing), intent.person, intent.target);
        } else if (intent.action == Action::Throw) {
            m_grenades.clear();
            throwFlashbang(member, intent);
        } else if (intent.action == Action::Open) {
            m_lastOpening = intent.by;
        }
        if (intent.call) {
            log(member, EventType::Call, toDetail(*intent.call), intent.addressee);
        }
    }
}

} // namespace playbench::cqb
