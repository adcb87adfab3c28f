#pragma once

#include "core/base/lab.h"
#include "core/cqb/doctrine/doctrine.h"
#include "core/cqb/hosting/tape.h"
#include "core/cqb/simulation/monitors.h"
#include "core/cqb/simulation/world.h"

namespace playbench::cqb {

enum class RunState : std::uint8_t { Running, Done, Blocked, SquadDown, Timeout };
std::span<const Choice> choicesOf(RunState);

struct Metrics {
    RunState outcome = RunState::Running;
    int violations = 0;
    int flashbangsLeft = 0;
    double duration = 0;
    int roomsCleared = 0;
    int arrests = 0;
    int suspectsDown = 0;
    int suspectsAtLarge = 0;
    int civiliansDown = 0;
    int membersDown = 0;

    static Rows rows();
};

/// A run of a CQB document: the doctrine in the built-in world or in a game's recording, watched by the monitors.
class Simulation final : public Run {
public:
    static constexpr int ticksBetweenFootprints = 4;
    using Footprints = std::array<Vec2, largestSquad>;

    /// `plan`, if given, is that of the document's map.
    explicit Simulation(const Value& document, std::shared_ptr<const FloorPlan> plan = {});

    void advance() override;
    [[nodiscard]] std::optional<double> nextStepTime() const override;
    [[nodiscard]] std::unique_ptr<Run> snapshot() const override;
    [[nodiscard]] std::uint64_t hash() const override { return m_hasher.value(); }
    [[nodiscard]] Value metrics() const override;
    [[nodiscard]] std::vector<Finding> findings() const override;
    [[nodiscard]] Value exported() const override;

    /// One tick of a document with a recording, from a checked observation instead of the recording's next.
    void advanceWith(const Observation& observation);
    /// Adds an order, to start no earlier than the next tick, and gives its number. A run that had ended for want of
    /// orders goes on. `documentValue()` then runs to the same hashes.
    [[nodiscard]] Result<int> give(Order order);

    [[nodiscard]] const Value& documentValue() const { return m_document; }
    [[nodiscard]] const Document& document() const { return *m_source; }
    [[nodiscard]] const std::shared_ptr<const FloorPlan>& sharedPlan() const
    {
        return m_doctrine.team().briefing->plan;
    }
    /// The same run before its first tick. A run keeps no trace, as making it again is cheaper than carrying it.
    [[nodiscard]] Simulation restarted() const { return Simulation(m_document, sharedPlan()); }

    /// As the document's, but also for the people met in a recording.
    [[nodiscard]] std::string nameOf(int actor) const;
    [[nodiscard]] std::string pathOf(int actor) const;

    [[nodiscard]] int tick() const { return m_world.tick(); }
    [[nodiscard]] Metrics tally() const;
    [[nodiscard]] const World& world() const { return m_world; }
    [[nodiscard]] const Doctrine& doctrine() const { return m_doctrine; }
    /// What the doctrine was told in the last tick.
    [[nodiscard]] const Observation& observation() const { return m_observation; }
    [[nodiscard]] const Log<Event>& events() const { return m_events; }
    [[nodiscard]] const Log<Footprints>& footprints() const { return m_footprints; }

private:
    [[nodiscard]] bool issue(int order);
    void finishTick(const Intents& intents);
    void record(const Event& event);
    void recordMessages(const Intents& intents);
    void recordBodies();
    [[nodiscard]] RunState currentOutcome() const;

    Value m_document;
    const Document* m_source; ///< Inside `m_document`.
    Doctrine m_doctrine;
    World m_world;
    TapeReader m_tape;
    Observation m_observation;
    Monitors m_monitors;
    Log<Event> m_events;
    Log<Footprints> m_footprints;
    Hasher m_hasher;
    int m_lastTick = 0;
    int m_violations = 0;
    bool m_hasBlockedOrder = false;
    RunState m_outcome = RunState::Running;
};

} // namespace playbench::cqb
