#include "core/cqb/simulation/simulation.h"

#include "core/cqb/findings.h"
#include "core/cqb/trace_export.h"

namespace playbench::cqb {
namespace {

std::shared_ptr<const Briefing> briefingFor(const Document& document, std::shared_ptr<const FloorPlan> plan)
{
    return std::make_shared<const Briefing>(
        Briefing{.plan = plan ? std::move(plan) : std::make_shared<const FloorPlan>(document.mapRows()),
                 .parameters = document.doctrine,
                 .squadSize = static_cast<int>(document.squad.size()),
                 .bodyRadius = document.world.bodyWidth / 2,
                 .eyesight = eyesightOf(document.world)});
}

} // namespace

std::span<const Choice> choicesOf(RunState /*unused*/)
{
    static constexpr std::array choices{Choice{"running", "Running"}, Choice{"done", "Done"},
                                        Choice{"blocked", "Blocked"}, Choice{"squadDown", "Squad down"},
                                        Choice{"timeout", "Out of time"}};
    return choices;
}

Rows Metrics::rows()
{
    return {
        row<&Metrics::outcome>("outcome", "Outcome", "How the run ended."),
        row<&Metrics::violations>("violations", "Violations", "How often a monitor fired."),
        row<&Metrics::flashbangsLeft>("flashbangsLeft", "Flashbangs left", "How many the squad still carries."),
        row<&Metrics::duration>("duration", "Duration", "The length of the run.").unit("s"),
        row<&Metrics::roomsCleared>("roomsCleared", "Rooms cleared", "Rooms and corridors that were searched."),
        row<&Metrics::arrests>("arrests", "Arrests", "Suspects in cuffs."),
        row<&Metrics::suspectsDown>("suspectsDown", "Suspects down", "Suspects who were shot down."),
        row<&Metrics::suspectsAtLarge>("suspectsAtLarge", "Suspects at large", "Suspects neither cuffed nor down."),
        row<&Metrics::civiliansDown>("civiliansDown", "Civilians down", "Civilians who were shot down."),
        row<&Metrics::membersDown>("membersDown", "Members down", "Members who are out of action."),
    };
}

Simulation::Simulation(const Value& document, std::shared_ptr<const FloorPlan> plan)
    : m_document(document),
      m_doctrine(briefingFor(document.as<Document>(), std::move(plan))),
      m_world(document.as<Document>(), sharedPlan()),
      m_lastTick(toTicks(document.as<Document>().timeLimit))
{
    const Document& source = this->document();
    for (int id = 0; id < std::ssize(source.orders); ++id) {
        const Order& order = source.orders[id];
        const std::optional<int> member = source.memberFor(order);
        if (!member || (order.task == Task::Move && !order.to)) {
            m_hasBlockedOrder = true;
            continue;
        }
        m_observation.newCommands.push_back(
            {id, *member, order.time, order.task, order.door, toPixels(order.to.value_or(Vec2())), order.by});
    }
    m_hasher.add(source.seed);
    for (const Actor& actor : m_world.actors()) {
        m_hasher.add(actor.position.x, actor.position.y);
    }
    recordBodies();
}

void Simulation::advance()
{
    m_world.observe(m_observation);
    if (tick() > 0) {
        m_observation.newCommands.clear();
    }
    const Intents& intents = m_doctrine.decide(m_observation);
    m_world.carryOut(intents);
    for (const Event& event : m_world.events()) {
        record(event);
    }
    recordMessages(intents);
    recordBodies();

    const Frame frame{tick(), m_world.terrain(), m_world.actors(), m_world.squadSize(), m_world.bodyRadius()};
    std::vector<Event> violations;
    m_overlapMonitor.watch(frame, violations);
    m_crossingMonitor.watch(frame, violations);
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
        record({tick(), member, obstacle ? EventType::Blocked : EventType::Done,
                toDetail(obstacle.value_or(Obstacle{})), command, placeOf(member), intents.members[member].rule});
        m_hasBlockedOrder = m_hasBlockedOrder || obstacle;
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
    return tick() >= m_lastTick ? RunState::Timeout : RunState::Running;
}

std::optional<double> Simulation::nextStepTime() const
{
    return m_outcome == RunState::Running ? std::optional(toSeconds(tick() + 1)) : std::nullopt;
}

Metrics Simulation::tally() const
{
    const std::vector<bool>& isCleared = m_doctrine.team().isCleared;
    Metrics metrics{m_outcome, m_violations, m_world.flashbangs(), toSeconds(tick()),
                    static_cast<int>(std::count(isCleared.begin(), isCleared.end(), true))};
    const auto actors = m_world.actors();
    const auto suspects = actors.subspan(m_world.squadSize(), document().suspects.size());
    const auto countDown = [](std::span<const Actor> group) {
        return static_cast<int>(std::ranges::count_if(group, &Actor::isDown));
    };
    metrics.arrests = static_cast<int>(std::ranges::count(suspects, Bearing::Arrested, &Actor::bearing));
    metrics.suspectsDown = countDown(suspects);
    metrics.suspectsAtLarge = static_cast<int>(suspects.size()) - metrics.arrests - metrics.suspectsDown;
    metrics.civiliansDown = countDown(actors.last(document().civilians.size()));
    metrics.membersDown = countDown(actors.first(m_world.squadSize()));
    return metrics;
}

std::vector<Finding> Simulation::findings() const
{
    return findingsOf(*this);
}

Value Simulation::exported() const
{
    return Value::of(exportTrace(*this));
}

} // namespace playbench::cqb
