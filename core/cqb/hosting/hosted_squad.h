#pragma once

#include "core/cqb/simulation/simulation.h"

namespace playbench::cqb {

/// The doctrine in a game's own world: observations in, intents out, and a recording that opens in the workbench.
/// A copy is cheap and goes on by itself. A call that gives an error changes nothing.
class HostedSquad {
public:
    /// Takes the map, the squad, the doctrine, the body and eyesight, and the orders of a valid CQB document.
    /// With a `recording` it resumes at the recording's end.
    [[nodiscard]] static Result<HostedSquad> create(const Value& document);

    /// One tick. The intents name people by the game's numbers, and are valid until the next call.
    [[nodiscard]] Result<const Intents*> decide(const Observation& observation);
    /// As `Simulation::give`.
    [[nodiscard]] Result<int> give(const Order& order) { return m_run.give(order); }

    /// The document with the orders given since, and the recording so far.
    [[nodiscard]] Value document() const;
    [[nodiscard]] const Simulation& simulation() const { return m_run; }
    [[nodiscard]] std::uint64_t hash() const { return m_run.hash(); }
    [[nodiscard]] int tick() const { return m_run.tick(); }
    [[nodiscard]] Metrics tally() const { return m_run.tally(); }

private:
    explicit HostedSquad(const Value& document) : m_run(document) {}

    Simulation m_run;
    TapeWriter m_tape;
    Intents m_intents;
};

} // namespace playbench::cqb
