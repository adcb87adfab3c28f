#include "views/cqb/cqb_view.h"

#include "core/base/json_writer.h"
#include "views/cqb/doctrine_panel.h"
#include "views/cqb/phase_timeline.h"
#include "views/cqb/plan_stage.h"
#include "views/cqb/radio_log.h"
#include "views/cqb/wording.h"

namespace playbench::cqb {

CqbView::CqbView(OpenDocument& document, Commands& commands) : m_commands(commands), m_playback(document) {}

QAction* CqbView::addLayer(const QString& id, const QString& text)
{
    QAction* action = m_commands.add({.id = id, .text = text, .isCheckable = true}, [] {});
    action->setChecked(true);
    return action;
}

LabView::Panels CqbView::createPanels()
{
    auto* tools = new ToolBox(m_commands);
    QAction* back = m_commands.add(
        {"cqb.previousRule", tr("Step Back to the Last Rule"), "chevron-double-left", Qt::Key_BracketLeft},
        [this] { m_playback.stepToRule(-1); });
    QAction* next =
        m_commands.add({"cqb.nextRule", tr("Step to the Next Rule"), "chevron-double-right", Qt::Key_BracketRight},
                       [this] { m_playback.stepToRule(1); });
    auto* stage =
        new PlanStage(m_playback, *tools,
                      {addLayer("cqb.cones", tr("Show Sight Cones")), addLayer("cqb.seen", tr("Show What Was Seen")),
                       addLayer("cqb.ways", tr("Show Paths and Spots"))});
    QAction* fit = m_commands.add({"cqb.fit", tr("Show the Whole Plan"), "arrows-fullscreen", Qt::Key_0},
                                  [stage] { stage->showWholePlan(); });
    return {.stage = stage,
            .tools = tools,
            .timeline = new PhaseTimeline(m_playback),
            .side = {{tr("Doctrine"), new DoctrinePanel(m_playback)}, {tr("Radio"), new RadioLog(m_playback)}},
            .transport = {back, next, fit},
            .sideShare = 69};
}

QString CqbView::headline() const
{
    const Metrics metrics = m_playback.finished().tally();
    return tr("%1 at %2 · cleared %L3 · arrested %L4 · at large %L5 · violations %L6")
        .arg(labelOf(metrics.outcome), clockText(metrics.duration))
        .arg(metrics.roomsCleared)
        .arg(metrics.arrests)
        .arg(metrics.suspectsAtLarge)
        .arg(metrics.violations);
}

void CqbView::step(int direction)
{
    m_playback.goToTick(m_playback.moment().tick() + direction);
}

LabView::ItemText CqbView::describeItem(std::string_view list, std::size_t index) const
{
    const Document& document = m_playback.source();
    const auto nameAfter = [&](std::size_t others) {
        return toQString(document.nameOf(static_cast<int>(others + index)));
    };
    if (list == "squad") {
        const QString role = index == 0 ? tr("Point") : tr("Second");
        return {nameAfter(0), document.squad[index].down ? tr("%1, down").arg(role) : role};
    }
    if (list == "suspects") {
        return {nameAfter(document.squad.size()), labelOf(document.suspects[index].behaviour)};
    }
    if (list == "civilians") {
        return {nameAfter(document.squad.size() + document.suspects.size()),
                Wording::place(document.civilians[index].at)};
    }
    if (list == "orders") {
        const Order& order = document.orders[index];
        return {{}, Wording::order(order)};
    }
    if (list == "doors") {
        const DoorFitting& fitting = document.doors[index];
        return {Wording::place(Vec2(fitting.at)), tr("Handle: %1").arg(labelOf(fitting.handle))};
    }
    return {Wording::limits(document.expect[index]), labelOf(document.expect[index].measure)};
}

std::string CqbView::newItem(std::string_view list) const
{
    const Document& document = m_playback.source();
    const Vec2 place(firstFreeGround(document).value_or(Int2(0)));
    if (list == "squad") {
        return toJson(Value::of(SquadMember{unusedName(document, Role::Member), place}));
    }
    if (list == "suspects") {
        return toJson(Value::of(Suspect{unusedName(document, Role::Suspect), place}));
    }
    if (list == "civilians") {
        return toJson(Value::of(Civilian{unusedName(document, Role::Civilian), place}));
    }
    const std::vector<Patch>& doors = m_playback.moment().sharedPlan()->doors();
    if (list == "doors" && !doors.empty()) {
        return toJson(Value::of(DoorFitting{doors[document.doors.size() % doors.size()].first}));
    }
    return list == "expect" ? toJson(Value::of(Expectation{.atLeast = 1})) : "{}";
}

} // namespace playbench::cqb
