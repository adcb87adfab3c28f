#include "core/cqb/simulation/monitors.h"

namespace playbench::cqb {
namespace {

constexpr double touchTolerance = 1e-6;
constexpr double wallTolerance = 0.25;
/// A passage ends this far from the door, by when a member has turned one way or the other.
constexpr double doorwayMargin = 24;
/// Nearer than this to the door's middle is on neither side.
constexpr double middleBand = 4;
constexpr double briefestCheckSeconds = 0.25;
constexpr double cosineOfLookingAtDoor = 0.5;
constexpr double longestIdleSeconds = 2;
constexpr double longestStallSeconds = 20;
constexpr int mostRepeatedTurns = 6;
constexpr int ticksBetweenSightChecks = 6;

Event violationBy(const Frame& frame, int member, Violation kind, int other)
{
    return {frame.tick, member, EventType::Violation, toDetail(kind), other, Int2(frame.actors[member].position)};
}

int overlappedActor(const Frame& frame, int member)
{
    const auto overlaps = [&](int other) {
        const Actor& body = frame.actors[other];
        return !body.isLying &&
               isWithin(frame.actors[member].position, body.position, (2 * frame.bodyRadius) - touchTolerance);
    };
    if (member + 1 < frame.squadSize && overlaps(member + 1)) {
        return member + 1;
    }
    const auto found = std::ranges::find_if(frame.nearby, overlaps);
    return found == frame.nearby.end() ? nobody : *found;
}

bool isClearOf(const Doorway& doorway, Vec2 position)
{
    const Vec2 local = doorway.local(position);
    return local.y > doorway.depth + doorwayMargin ||
           (local.y > doorway.depth && std::abs(local.x) > doorway.halfWidth + doorwayMargin);
}

bool isLookingInto(const Frame& frame, const Actor& member, const Patch& door)
{
    const Vec2 low = Vec2(door.low) * tileSize;
    const Vec2 high = Vec2(door.high + 1) * tileSize;
    // The point of the opening that is nearest to the gaze.
    const Vec2 target = glm::clamp(member.position + (member.facing * tileSize), low + 1.0, high - 1.0);
    return isChecking(member.phase) && isInCone(member.facing, target - member.position, cosineOfLookingAtDoor) &&
           frame.terrain.hasLineOfSight(member.position, target);
}

bool passesClosedDoor(const Terrain& terrain, Vec2 from, Vec2 to)
{
    constexpr int mostSamples = 4096;
    const int samples = std::min(mostSamples, 1 + static_cast<int>(glm::distance(from, to) * (4 / tileSize)));
    const Vec2 step = (to - from) / static_cast<double>(samples);
    for (int sample = 1; sample < samples; ++sample) {
        const int door = terrain.plan().doorAt(tileOf(from + (step * static_cast<double>(sample))));
        if (door != FloorPlan::none && !terrain.isOpen(door)) {
            return true;
        }
    }
    return false;
}

int bystanderInLine(const Frame& frame, const Event& shot)
{
    const Vec2 from = frame.observation.members[shot.actor].position;
    for (int index = 0; index < std::ssize(frame.actors); ++index) {
        const Actor& other = frame.actors[index];
        const bool isMember = index < frame.squadSize;
        const Vec2 place = isMember ? frame.observation.members[index].position : other.position;
        const auto givesUpAfterIt = [&](const Event& event) {
            return event.type == EventType::Surrender && event.actor == index;
        };
        const bool wasArmed = isArmed(other.bearing) || std::ranges::any_of(frame.events, givesUpAfterIt);
        if (index != shot.actor && index != shot.other && !other.isLying && (isMember || !wasArmed) &&
            passesWithin(from, frame.actors[shot.other].position, place, frame.bodyRadius) &&
            frame.terrain.hasLineOfSight(from, place)) {
            return index;
        }
    }
    return nobody;
}

bool isAchievement(const Event& event)
{
    return event.type == EventType::Open || event.type == EventType::Hit || event.type == EventType::Bang ||
           event.type == EventType::Surrender || event.type == EventType::Arrest || event.type == EventType::Down;
}

} // namespace

void OverlapMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    for (int member = 0; member < frame.squadSize; ++member) {
        const Actor& self = frame.actors[member];
        const int other = self.isLying ? nobody : overlappedActor(frame, member);
        if (!std::exchange(m_wasOverlapping[member], other != nobody) && other != nobody) {
            violations.push_back(violationBy(frame, member, Violation::Overlap, other));
        }
        const bool isInWall = !frame.terrain.canStand(self.position, frame.bodyRadius - wallTolerance);
        if (!std::exchange(m_wasInWall[member], isInWall) && isInWall) {
            violations.push_back(violationBy(frame, member, Violation::InsideWall, nobody));
        }
    }
}

void CrossingMonitor::follow(const FloorPlan& plan, const Actor& member, Passage& passage)
{
    const bool hasStoppedShort = member.phase != Phase::Enter && member.phase != Phase::Arrest && !passage.end;
    if (member.phase == Phase::Stack || hasStoppedShort) {
        passage = {};
    } else if (member.phase == Phase::Enter && !passage.isUnderWay) {
        passage = {.start = member.position, .lastTile = tileOf(member.position), .isUnderWay = true};
    }
    if (!passage.isUnderWay) {
        return;
    }
    const Int2 tile = tileOf(member.position);
    const Int2 outside = std::exchange(passage.lastTile, tile);
    const Int2 step = tile - outside;
    // One who is pushed back into the last room comes through another door first.
    const bool seeksDoor = !passage.doorway || (passage.end && member.phase == Phase::Enter);
    if (seeksDoor && std::abs(step.x) + std::abs(step.y) == 1 && tileBeyondDoor(plan, outside, step)) {
        passage.doorway = doorwayFrom(plan, outside, step);
        passage.end.reset();
    } else if (passage.doorway && !passage.end && isClearOf(*passage.doorway, member.position)) {
        passage.end = member.position;
    }
}

void CrossingMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    for (int member = 0; member < frame.squadSize; ++member) {
        follow(frame.terrain.plan(), frame.actors[member], m_passages[member]);
    }
    const auto& [a, b] = m_passages;
    if (!a.end || !b.end) {
        return;
    }
    const auto side = [doorway = *a.doorway](Vec2 point) {
        const double along = doorway.local(point).x;
        return (along > middleBand ? 1 : 0) - (along < -middleBand ? 1 : 0);
    };
    if (a.doorway->door == b.doorway->door && side(a.start) * side(b.start) < 0 && side(*a.end) == side(b.start) &&
        side(*b.end) == side(a.start)) {
        violations.push_back(violationBy(frame, 0, Violation::Crossing, 1));
    }
    m_passages = {};
}

void CheckMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    const FloorPlan& plan = frame.terrain.plan();
    for (const Event& event : frame.events) {
        if (event.type == EventType::Open) {
            m_unchecked.push_back({plan.doorAt(tileOf(Vec2(event.place)))});
        }
    }
    const auto squad = frame.actors.first(frame.squadSize);
    for (OpenDoor& open : m_unchecked) {
        const auto isLooking = [&](const Actor& member) {
            return isLookingInto(frame, member, plan.doors()[open.door]);
        };
        open.lookTicks += std::ranges::any_of(squad, isLooking) ? 1 : 0;
        for (int member = 0; member < frame.squadSize && open.door != FloorPlan::none; ++member) {
            if (plan.doorAt(tileOf(squad[member].position)) == open.door) {
                violations.push_back(violationBy(frame, member, Violation::UncheckedEntry, nobody));
                open.door = FloorPlan::none;
            }
        }
    }
    std::erase_if(m_unchecked, [](const OpenDoor& open) {
        return open.door == FloorPlan::none || toSeconds(open.lookTicks) >= briefestCheckSeconds;
    });
}

void DoorwayMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    for (int member = 0; member < frame.squadSize; ++member) {
        const Actor& self = frame.actors[member];
        const bool isIdling = std::exchange(m_places[member], self.position) == self.position && !self.isDown() &&
                              self.action == Action::None &&
                              frame.terrain.plan().at(tileOf(self.position)) == Tile::Door;
        m_stillTicks[member] = isIdling ? m_stillTicks[member] + 1 : 0;
        if (m_stillTicks[member] == toTicks(longestIdleSeconds)) {
            violations.push_back(violationBy(frame, member, Violation::IdlingInDoorway, nobody));
        }
    }
}

void SightMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    for (int member = 0; member < frame.squadSize && frame.tick % ticksBetweenSightChecks == 0; ++member) {
        const std::vector<Contact>& contacts = frame.observation.contacts;
        const auto hidden = std::ranges::find_if(contacts, [&](const Contact& contact) {
            return (contact.seenBy & bitOf(member)) != 0 &&
                   passesClosedDoor(frame.terrain, frame.observation.members[member].position, contact.position);
        });
        if (!std::exchange(m_wasSeeingThrough[member], hidden != contacts.end()) && hidden != contacts.end()) {
            violations.push_back(violationBy(frame, member, Violation::SightThroughDoor, hidden->person));
        }
    }
}

void FireMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    for (const Event& shot : frame.events) {
        if (shot.type != EventType::Shot || shot.actor >= frame.squadSize) {
            continue;
        }
        // A target is down only if the other member's shot of the same tick has hit.
        if (const auto bearing = shot.detailAs<Bearing>(); bearing != Bearing::Shooting && bearing != Bearing::Down) {
            violations.push_back(violationBy(frame, shot.actor, Violation::FireAtHarmless, shot.other));
        }
        if (!frame.terrain.hasLineOfSight(frame.observation.members[shot.actor].position,
                                          frame.actors[shot.other].position)) {
            violations.push_back(violationBy(frame, shot.actor, Violation::BlindFire, shot.other));
        }
        if (const int bystander = bystanderInLine(frame, shot); bystander != nobody) {
            violations.push_back(violationBy(frame, shot.actor, Violation::FirePastPeople, bystander));
        }
    }
}

bool ProgressMonitor::turnsBackAgain(Walker& walker, Vec2 position)
{
    const Vec2 step = position - std::exchange(walker.place, position);
    if (step == Vec2(0) || glm::dot(std::exchange(walker.step, step), step) >= 0) {
        return false;
    }
    const bool isAgain =
        std::ranges::any_of(walker.turns, [&](Vec2 turn) { return isWithin(turn, position, tileSize / 4); });
    walker.turns[walker.turnCount++ % walker.turns.size()] = position;
    walker.repeats = isAgain ? walker.repeats + 1 : 0;
    return isAgain;
}

void ProgressMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    const bool hasAchieved =
        !frame.hasOpenOrder || frame.hasEndedOrder || std::ranges::any_of(frame.events, isAchievement);
    m_stalledTicks = hasAchieved ? 0 : m_stalledTicks + 1;
    for (int member = 0; member < frame.squadSize; ++member) {
        Walker& walker = m_walkers[member];
        const Vec2 position = frame.actors[member].position;
        walker.repeats = hasAchieved ? 0 : walker.repeats;
        if (turnsBackAgain(walker, position) && walker.repeats == mostRepeatedTurns) {
            violations.push_back(violationBy(frame, member, Violation::Oscillation, nobody));
        }
        if (!isWithin(walker.anchor, position, tileSize)) {
            walker.anchor = position;
            m_stalledTicks = 0;
        }
    }
    if (m_stalledTicks == toTicks(longestStallSeconds)) {
        violations.push_back(
            violationBy(frame, frame.squadSize > 1 && frame.actors[0].isDown() ? 1 : 0, Violation::NoProgress, nobody));
    }
}

} // namespace playbench::cqb
