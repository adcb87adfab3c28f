#pragma once

#include "core/cqb/document.h"

namespace playbench::cqb {

/// A body in the built-in world.
struct Actor {
    Vec2 position{};
    Vec2 facing{};
    int health = 0;
    bool isOffCentre = false; ///< Of its tile, at the start.
    Bearing bearing = Bearing::Armed;
    bool isLying = false;
    int nextShotTick = 0;

    // For members.
    Phase phase = Phase::Idle;
    std::optional<Rule> rule;
    Action action = Action::None;
    int actionTicks = 0;

    // For suspects and civilians.
    bool isCivilian = false;
    int hostsNumber = nobody; ///< In a recording.
    Behaviour behaviour = Behaviour::Ignores;
    unsigned linesOfSight = 0; ///< A bit for each member in range with nothing between.
    bool hasFired = false;
    bool hasBeenCalled = false;
    int stunnedUntilTick = 0;
    std::optional<int> obeysAtTick;

    [[nodiscard]] bool isDown() const { return bearing == Bearing::Down; }
};

} // namespace playbench::cqb
