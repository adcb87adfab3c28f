#include "core/cqb/findings.h"
#include "core/cqb/simulation/simulation.h"
#include "core/cqb/trace_export.h"

#include <fmt/core.h>

// The parts of a simulation that are not needed in every tick: its start, new orders, and what it tells of itself.
namespace playbench::cqb {
namespace {

std::shared_ptr<const Briefing> briefingFor(const Document& document, std::shared_ptr<const FloorPlan> plan)
{
    Briefing briefing{.plan = plan ? std::move(plan) : std::make_shared<const FloorPlan>(document.mapRows()),
                      .parameters = document.doctrine,
                      .squadSize = static_cast<int>(document.squad.size()),
                      .bodyRadius = document.world.bodyWidth / 2,
                      .eyesight = eyesightOf(document.world)};
    for (const DoorFitting& fitting : document.doors) {
        briefing.hinges[briefing.plan->doorAt(fitting.at)] = {directionOf(fitting.handle), directionOf(fitting.swing)};
    }
    return std::make_shared<const Briefing>(std::move(briefing));
}

Status checkOrder(const Document& document, const Order& order)
{
    if (order.task > Task::Move || order.by > Opening::Charge) {
        return failAt(order.task > Task::Move ? "do" : "by", "is none of its choices");
    }
    if (Status valid = validate(Value::of(order)); !valid) {
        return valid;
    }
    if (!document.memberFor(order)) {
        return failAt("unit", fmt::format("the squad has no member called \"{}\"", order.unit));
    }
    if (order.task == Task::Move && !order.to) {
        return failAt("to", "a move needs a place to go to");
    }
    const bool isFull = document.orders.size() >= mostOrders;
    return isFull ? fail(fmt::format("more orders than the limit of {}", mostOrders)) : Status();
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
      m_source(&document.as<Document>()),
      m_doctrine(briefingFor(document.as<Document>(), std::move(plan))),
      m_world(document.as<Document>(), sharedPlan()),
      m_lastTick(toTicks(document.as<Document>().timeLimit))
{
    const Document& source = this->document();
    for (int order = 0; order < std::ssize(source.orders); ++order) {
        m_hasBlockedOrder = !issue(order) || m_hasBlockedOrder;
    }
    m_hasher.add(source.seed);
    for (const Actor& actor : m_world.actors()) {
        m_hasher.add(actor.position.x, actor.position.y);
    }
    recordBodies();
}

bool Simulation::issue(int order)
{
    const Order& given = document().orders[order];
    const std::optional<int> member = document().memberFor(given);
    if (!member || (given.task == Task::Move && !given.to)) {
        return false;
    }
    Command command{order,      *member,      given.time,
                    given.task, given.door,   toPixels(given.to.value_or(Vec2())),
                    given.by,   given.urgent, given.interrupts};
    if (given.task == Task::Move) {
        std::ranges::transform(given.via, std::back_inserter(command.via), toPixels);
    }
    m_doctrine.command(command);
    return true;
}

Result<int> Simulation::give(Order order)
{
    if (const Status valid = checkOrder(document(), order); !valid) {
        return fail(valid.error());
    }
    order.time = std::max(order.time, toSeconds(tick() + 1));
    Document changed = document();
    changed.orders.push_back(std::move(order));
    const int number = static_cast<int>(changed.orders.size()) - 1;
    if (changed.orders.back().time > longestRun) {
        return fail("the run has reached the limit of one hour");
    }
    m_document = Value::of(std::move(changed));
    m_source = &m_document.as<Document>();
    m_outcome = issue(number) && tick() > 0 ? currentOutcome() : m_outcome;
    return number;
}

std::string Simulation::nameOf(int actor) const
{
    const int number = m_world.actors()[actor].hostsNumber;
    return number == nobody ? document().nameOf(actor) : "p" + std::to_string(number);
}

std::string Simulation::pathOf(int actor) const
{
    return m_world.actors()[actor].hostsNumber == nobody ? document().pathOf(actor) : "recording";
}

Metrics Simulation::tally() const
{
    const std::vector<bool>& isCleared = m_doctrine.team().isCleared;
    Metrics metrics{m_outcome, m_violations, m_world.flashbangs(), toSeconds(tick()),
                    static_cast<int>(std::count(isCleared.begin(), isCleared.end(), true))};
    for (const Actor& member : m_world.actors().first(m_world.squadSize())) {
        metrics.membersDown += member.isDown() ? 1 : 0;
    }
    for (const Actor& person : m_world.actors().subspan(m_world.squadSize())) {
        if (person.isDown()) {
            ++(person.isCivilian ? metrics.civiliansDown : metrics.suspectsDown);
        } else if (!person.isCivilian) {
            ++(person.bearing == Bearing::Arrested ? metrics.arrests : metrics.suspectsAtLarge);
        }
    }
    return metrics;
}

std::unique_ptr<Run> Simulation::snapshot() const
{
    return std::make_unique<Simulation>(*this);
}

Value Simulation::metrics() const
{
    return Value::of(tally());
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
