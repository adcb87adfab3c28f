#include "core/cqb/simulation/monitors.h"

namespace playbench::cqb {
namespace {

constexpr double touchTolerance = 1e-6;
constexpr double wallTolerance = 0.25;
/// A passage ends this far from the door, by when a member has turned one way or the other.
constexpr double doorwayMargin = 24;
/// Nearer than this to the door's middle is on neither side.
constexpr double middleBand = 4;

Event violationBy(const Frame& frame, int member, Violation kind, int other)
{
    return {frame.tick, member, EventType::Violation, toDetail(kind), other, Int2(frame.actors[member].position)};
}

int overlappedActor(const Frame& frame, int member)
{
    for (int other = member + 1; other < std::ssize(frame.actors); ++other) {
        const Actor& body = frame.actors[other];
        if (!body.isLying &&
            isWithin(frame.actors[member].position, body.position, (2 * frame.bodyRadius) - touchTolerance)) {
            return other;
        }
    }
    return nobody;
}

bool isNearDoor(const Patch& door, Vec2 position)
{
    const Vec2 nearest = glm::clamp(position, Vec2(door.low) * tileSize, Vec2(door.high + 1) * tileSize);
    return isWithin(position, nearest, doorwayMargin);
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

void CrossingMonitor::watch(const Frame& frame, std::vector<Event>& violations)
{
    const FloorPlan& plan = frame.terrain.plan();
    for (int member = 0; member < frame.squadSize; ++member) {
        const Actor& self = frame.actors[member];
        Passage& passage = m_passages[member];
        if (self.phase == Phase::Stack) {
            passage = {};
        } else if (self.phase == Phase::Enter && !passage.isUnderWay) {
            passage = {.start = self.position, .isUnderWay = true};
        }
        if (!passage.isUnderWay || passage.end) {
            continue;
        }
        if (!passage.doorTile && plan.at(tileOf(self.position)) == Tile::Door) {
            passage.doorTile = tileOf(self.position);
        } else if (passage.doorTile && !isNearDoor(plan.doors()[plan.doorAt(*passage.doorTile)], self.position)) {
            passage.end = self.position;
        }
    }
    const auto& [a, b] = m_passages;
    if (!a.end || !b.end) {
        return;
    }
    // Along the wall the two change places; across it they both go the same way.
    const Vec2 middle = plan.doors()[plan.doorAt(*a.doorTile)].centre();
    for (const int axis : {0, 1}) {
        const auto side = [&](Vec2 point) {
            return (point[axis] > middle[axis] + middleBand ? 1 : 0) -
                   (point[axis] < middle[axis] - middleBand ? 1 : 0);
        };
        if (side(a.start) * side(b.start) < 0 && side(*a.end) == side(b.start) && side(*b.end) == side(a.start)) {
            violations.push_back(violationBy(frame, 0, Violation::Crossing, 1));
        }
    }
    m_passages = {};
}

} // namespace playbench::cqb
