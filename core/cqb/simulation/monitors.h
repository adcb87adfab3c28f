#pragma once

#include "core/cqb/simulation/actor.h"
#include "core/cqb/simulation/event.h"
#include "core/cqb/space/doorway.h"

#include <tuple>

namespace playbench::cqb {

/// What the monitors watch: the bodies after one tick. They read nothing of the doctrine, so a fault in a rule
/// cannot hide itself.
struct Frame {
    int tick = 0;
    const Terrain& terrain;
    std::span<const Actor> actors; ///< The squad first.
    int squadSize = 0;
    double bodyRadius = 0;
    const Observation& observation; ///< What the squad was told before it moved.
    std::span<const Event> events;  ///< Of the world, in this tick.
    bool hasOpenOrder = false;
    bool hasEndedOrder = false;
    std::span<const int> nearby; ///< The other actors whom a member could touch.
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

/// The first step into a door that nobody has looked through from outside, in the stance of a check.
class CheckMonitor {
public:
    void watch(const Frame& frame, std::vector<Event>& violations);

private:
    struct OpenDoor {
        int door = FloorPlan::none;
        int lookTicks = 0;
    };

    std::vector<OpenDoor> m_unchecked;
};

/// A member who stands in a door and does nothing.
class DoorwayMonitor {
public:
    void watch(const Frame& frame, std::vector<Event>& violations);

private:
    std::array<int, largestSquad> m_stillTicks{};
    std::array<Vec2, largestSquad> m_places{};
};

/// Somebody reported as seen although a closed door is between. It traces the line in its own way, as the fault
/// would be the host's.
class SightMonitor {
public:
    void watch(const Frame& frame, std::vector<Event>& violations);

private:
    std::array<bool, largestSquad> m_wasSeeingThrough{};
};

/// Shots that break the rules of engagement, each judged on where the squad stood when it decided to fire.
struct FireMonitor {
    static void watch(const Frame& frame, std::vector<Event>& violations);
};

/// An open order with nothing achieved and nobody getting anywhere, or a member who keeps turning back at the same
/// places.
class ProgressMonitor {
public:
    void watch(const Frame& frame, std::vector<Event>& violations);

private:
    struct Walker {
        Vec2 anchor{};
        Vec2 place{};
        Vec2 step{};
        std::array<Vec2, 4> turns{}; ///< The last places where it turned back.
        std::size_t turnCount = 0;
        int repeats = 0;
    };

    static bool turnsBackAgain(Walker& walker, Vec2 position);

    std::array<Walker, largestSquad> m_walkers;
    int m_stalledTicks = 0;
};

using Monitors = std::tuple<OverlapMonitor, CrossingMonitor, CheckMonitor, DoorwayMonitor, SightMonitor, FireMonitor,
                            ProgressMonitor>;

} // namespace playbench::cqb
