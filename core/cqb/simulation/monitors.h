#pragma once

#include "core/cqb/simulation/actor.h"
#include "core/cqb/simulation/event.h"
#include "core/cqb/space/doorway.h"

namespace playbench::cqb {

/// What the monitors watch: the bodies after one tick. They read nothing of the doctrine, so a fault in a rule
/// cannot hide itself.
struct Frame {
    int tick = 0;
    const Terrain& terrain;
    std::span<const Actor> actors; ///< The squad first.
    int squadSize = 0;
    double bodyRadius = 0;
};

/// A member's body in a wall, or in somebody who is standing. A spell of either counts once.
class OverlapMonitor {
public:
    void watch(const Frame& frame, std::vector<Event>& violations);

private:
    std::array<bool, largestSquad> m_wasOverlapping{};
    std::array<bool, largestSquad> m_wasInWall{};
};

/// Two members who enter by one door from its two sides, and come out of it each on the other's side.
class CrossingMonitor {
public:
    void watch(const Frame& frame, std::vector<Event>& violations);

private:
    struct Passage {
        Vec2 start{};
        Int2 lastTile{};
        std::optional<Doorway> doorway;
        std::optional<Vec2> end;
        bool isUnderWay = false;
    };

    static void follow(const FloorPlan& plan, const Actor& member, Passage& passage);

    std::array<Passage, largestSquad> m_passages;
};

} // namespace playbench::cqb
