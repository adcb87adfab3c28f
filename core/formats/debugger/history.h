#pragma once

#include "core/cqb/simulation/simulation.h"

#include <set>

namespace playbench::cqb {

/// What a debugger needs of every tick of a run at once: for plots, ghosts, breakpoints and "why not".
struct History {
    struct Stance {
        float x = 0;
        float y = 0;
        float facing = 0;    ///< In radians.
        float gazeError = 0; ///< The angle between the facing and the point that the doctrine aims at.
        Phase phase = Phase::Idle;

        [[nodiscard]] Vec2 position() const { return {x, y}; }
        bool operator==(const Stance&) const = default;
    };

    struct Moment {
        std::array<Stance, largestSquad> members{};
        std::uint64_t rulesAsked = 0; ///< A bit for each rule, as is the next.
        std::uint64_t rulesApplied = 0;
        bool hasViolation = false;
    };

    std::vector<Moment> moments; ///< By tick.
    int squadSize = 0;

    [[nodiscard]] int lastTick() const { return static_cast<int>(moments.size()) - 1; }
    /// The last moment stands for all later ones.
    [[nodiscard]] const Moment& at(int tick) const { return moments[std::clamp(tick, 0, lastTick())]; }
    /// In px/s.
    [[nodiscard]] double speedAt(int tick, int member) const;
    [[nodiscard]] double separationAt(int tick) const;
};

/// Replays the run. Gives what it has once `isWanted` says no.
[[nodiscard]] History
historyOf(const Simulation& finished, const std::function<bool()>& isWanted = [] { return true; });

/// The first tick in which a member stands, looks or acts differently, or one run is over.
[[nodiscard]] std::optional<int> firstParting(const History& a, const History& b);

struct Breakpoints {
    std::set<Rule> rules;
    std::set<Phase> phases;
    bool onViolation = false;

    [[nodiscard]] bool isEmpty() const { return rules.empty() && phases.empty() && !onViolation; }
};

struct Break {
    int tick = 0;
    /// Neither for a violation.
    std::optional<Rule> rule;
    std::optional<Phase> phase;
};

/// The first tick after `from` and up to `to` in which a rule begins to apply, a phase begins or a monitor fires.
/// With `to` before `from` it looks backwards.
[[nodiscard]] std::optional<Break> findBreak(const History& history, const Breakpoints& breakpoints, int from, int to);

/// The last tick up to `tick` in which the rule was asked, or failing that the first after it.
[[nodiscard]] std::optional<int> nearestAsking(const History& history, Rule rule, int tick);

} // namespace playbench::cqb
