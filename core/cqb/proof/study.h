#pragma once

#include "core/cqb/simulation/simulation.h"

namespace playbench::cqb {

/// What an onlooker would note of a run: where the squad stood and looked.
/// It takes nothing from the doctrine's own account of what it did but the phases.
struct Study {
    struct Stance {
        Vec2 position{};
        Vec2 facing{};
        Phase phase = Phase::Idle;
    };

    struct Moment {
        std::array<Stance, largestSquad> members;
        bool seesArmed = false; ///< Some member has an armed suspect in sight.
        bool seesShooter = false;
    };

    /// One door that the squad opened, and the moments up to the next.
    struct Breach {
        Doorway doorway;
        int openTick = 0;
        int endTick = 0;
        std::array<std::optional<int>, largestSquad> inTicks; ///< When each member passed the door line.

        [[nodiscard]] std::optional<int> firstInTick() const;
    };

    /// Replays the simulation up to where it stands.
    explicit Study(const Simulation& finished);

    const Simulation& simulation;
    std::vector<Moment> moments; ///< By tick.
    std::vector<Breach> breaches;
    SeenTiles seen;
    std::optional<double> seenWhenSecure; ///< The share of the first corridor that was reported secure.

    [[nodiscard]] int squadSize() const { return simulation.world().squadSize(); }
    [[nodiscard]] Vec2 positionAt(int tick, int member) const { return moments[tick].members[member].position; }
    /// The first and last tick of a member's first spell in a phase.
    [[nodiscard]] std::optional<std::pair<int, int>> spell(int member, Phase phase) const;
    /// The same, if it belongs to the first door that the squad opened.
    [[nodiscard]] std::optional<std::pair<int, int>> spellAtFirstDoor(int member, Phase phase) const;
};

} // namespace playbench::cqb
