#include "core/cqb/simulation/simulation.h"

namespace playbench::cqb {

void Simulation::advance()
{
    if (const std::optional<Tape>& tape = document().recording) {
        // Starting a run checks its tape. In a damaged second the members would stand still.
        const auto observation = m_tape.next(*tape);
        advanceWith(observation ? **observation : Observation{m_observation.members});
        return;
    }
    m_world.observe(m_observation);
    const Intents& intents = m_doctrine.decide(m_observation);
    m_world.carryOut(intents);
    finishTick(intents);
}

void Simulation::advanceWith(const Observation& observation)
{
    m_world.mirror(observation, m_observation);
    const Intents& intents = m_doctrine.decide(m_observation);
    m_world.note(intents);
    for (const Intent& intent : intents.members) {
        const Vec2 aim = intent.aim.value_or(Vec2(0));
        m_hasher.add(intent.velocity.x, intent.velocity.y, aim.x, aim.y, intent.action);
    }
    finishTick(intents);
}

void Simulation::finishTick(const Intents& intents)
{
    for (const Event& event : m_world.events()) {
        record(event);
    }
    recordMessages(intents);
    recordBodies();

    const Frame frame{
        tick(),        m_world.terrain(), m_world.actors(),      m_world.squadSize(),      m_world.bodyRadius(),
        m_observation, m_world.events(),  m_doctrine.isAtWork(), !intents.endings.empty(), m_world.nearby()};
    std::vector<Event> violations;
    std::apply([&](auto&... monitors) { (monitors.watch(frame, violations), ...); }, m_monitors);
    for (const Event& violation : violations) {
        record(violation);
        ++m_violations;
    }
    m_outcome = currentOutcome();
}

void Simulation::record(const Event& event)
{
    m_events.add(event);
    m_hasher.add(event.tick, event.actor, event.type, event.detail, event.other);
}

void Simulation::recordMessages(const Intents& intents)
{
    const auto placeOf = [&](int member) { return Int2(m_world.actors()[member].position); };
    for (const auto& [member, topic, subject] : intents.radio) {
        record({tick(), member, EventType::Radio, toDetail(topic), subject, placeOf(member), Rule::RadioReport});
    }
    for (const auto& [command, member, obstacle] : intents.endings) {
        const EventType failure = obstacle == Obstacle::Replaced ? EventType::Replaced : EventType::Blocked;
        record({tick(), member, obstacle ? failure : EventType::Done, toDetail(obstacle.value_or(Obstacle{})), command,
                placeOf(member), intents.members[member].rule});
        m_hasBlockedOrder = m_hasBlockedOrder || (obstacle && failure == EventType::Blocked);
    }
}

void Simulation::recordBodies()
{
    Footprints footprints{};
    for (int member = 0; member < m_world.squadSize(); ++member) {
        const Actor& actor = m_world.actors()[member];
        m_hasher.add(actor.position.x, actor.position.y, actor.facing.x, actor.facing.y);
        footprints[member] = actor.position;
    }
    if (tick() % ticksBetweenFootprints == 0) {
        m_footprints.add(footprints);
    }
}

RunState Simulation::currentOutcome() const
{
    const auto squad = m_world.actors().first(m_world.squadSize());
    if (!squad.empty() && std::ranges::all_of(squad, &Actor::isDown)) {
        return RunState::SquadDown;
    }
    if (!m_doctrine.hasWork()) {
        return m_hasBlockedOrder ? RunState::Blocked : RunState::Done;
    }
    return tick() >= m_lastTick && !document().recording ? RunState::Timeout : RunState::Running;
}

std::optional<double> Simulation::nextStepTime() const
{
    const std::optional<Tape>& tape = document().recording;
    const bool goesOn = tape ? tick() < tape->ticks : m_outcome == RunState::Running;
    return goesOn ? std::optional(toSeconds(tick() + 1)) : std::nullopt;
}

} // namespace playbench::cqb
