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

bool isClearOf(const Doorway& doorway, Vec2 position)
{
    const Vec2 local = doorway.local(position);
    return local.y > doorway.depth + doorwayMargin ||
           (local.y > doorway.depth && std::abs(local.x) > doorway.halfWidth + doorwayMargin);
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
    if (!passage.isUnderWay || passage.end) {
        return;
    }
    const Int2 tile = tileOf(member.position);
    const Int2 outside = std::exchange(passage.lastTile, tile);
    const Int2 step = tile - outside;
    if (!passage.doorway && std::abs(step.x) + std::abs(step.y) == 1 && tileBeyondDoor(plan, outside, step)) {
        passage.doorway = doorwayFrom(plan, outside, step);
    } else if (passage.doorway && isClearOf(*passage.doorway, member.position)) {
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
    if (side(a.start) * side(b.start) < 0 && side(*a.end) == side(b.start) && side(*b.end) == side(a.start)) {
        violations.push_back(violationBy(frame, 0, Violation::Crossing, 1));
    }
    m_passages = {};
}

} // namespace playbench::cqb
