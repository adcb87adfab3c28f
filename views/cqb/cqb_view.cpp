#include "views/cqb/cqb_view.h"

#include "core/base/json_writer.h"
#include "views/cqb/debug_bar.h"
#include "views/cqb/doctrine_panel.h"
#include "views/cqb/phase_timeline.h"
#include "views/cqb/plan_stage.h"
#include "views/cqb/quick_fixes.h"
#include "views/cqb/radio_log.h"
#include "views/cqb/run_plot.h"
#include "views/cqb/source_window.h"
#include "views/cqb/stress_window.h"
#include "views/cqb/why_panel.h"
#include "views/cqb/wording.h"

#include <QStackedLayout>
#include <QVBoxLayout>

namespace playbench::cqb {
namespace {

/// Made when it is first wanted, and kept with what it shows.
template <typename Window, typename Model> void showWindow(QWidget& owner, Model& model)
{
    auto* window = owner.findChild<Window*>();
    window = window != nullptr ? window : new Window(model, &owner);
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace

CqbView::CqbView(OpenDocument& document, Commands& commands)
    : m_commands(commands),
      m_playback(document),
      m_debugger(m_playback),
      m_area(m_playback, commands),
      m_link(m_playback)
{
    connect(&m_area, &AreaSelection::toolWanted, this, [this] { m_commands.find("cqb.area")->trigger(); });
}

QAction* CqbView::addLayer(const QString& id, const QString& text, bool isShown, const QKeySequence& shortcut)
{
    QAction* action = m_commands.add({id, text, {}, shortcut, true}, [] {});
    action->setChecked(isShown);
    return action;
}

void CqbView::addSeparator(const QString& id)
{
    m_commands.add({.id = id}, [] {})->setSeparator(true);
}

ToolBox* CqbView::createTools()
{
    QAction* source = m_commands.add({"cqb.source", tr("Map Source…"), "link-45deg"},
                                     [this] { showWindow<SourceWindow>(*m_stage, m_link); });
    QAction* reload =
        m_commands.add({"cqb.reload", tr("Read the Map Again"), {}, Qt::CTRL | Qt::Key_R}, [this] { m_link.reload(); });
    const auto enable = [this, source, reload] {
        source->setEnabled(m_link.source().has_value());
        reload->setEnabled(source->isEnabled());
    };
    enable();
    connect(&m_playback.document(), &OpenDocument::valueChanged, this, enable);
    connect(
        &m_link, &MapLink::surveyed, source,
        [this, source] {
            const auto isWall = [](const SourcePart& part) { return part.meaning == Tile::Wall; };
            const bool isNewImport =
                m_playback.document().path().isEmpty() && m_stage->isVisible() && !m_link.survey().parts.empty();
            if (isNewImport && std::ranges::none_of(m_link.survey().parts, isWall)) {
                source->trigger();
            }
        },
        Qt::SingleShotConnection);
    m_commands.add({"cqb.crop", tr("Crop the Map")}, [this] {
        m_playback.document().change<Document>(tr("Crop Map"), cropMap);
        m_playback.goToTick(0);
        m_stage->showWholePlan();
    });
    addSeparator("cqb.tools");
    return new ToolBox(m_commands, source);
}

QWidget* CqbView::createBottom()
{
    addSeparator("cqb.debugging");
    auto* pages = new QStackedLayout;
    QAction* plots = m_commands.add({"cqb.plots", tr("Show Plots instead of Phases"), "graph-up", Qt::Key_O, true},
                                    [pages] { pages->setCurrentIndex(1 - pages->currentIndex()); });
    QAction* test = m_commands.add({"cqb.makeTest", tr("Turn This Run into a Test"), "clipboard-check"},
                                   [this] { m_debugger.makeTest(); });
    QAction* stress = m_commands.add({"cqb.stress", tr("Stress Test in Generated Buildings…"), "buildings"},
                                     [this] { showWindow<StressWindow>(*m_stage, m_playback); });
    plots->setIconText(tr("Plots"));
    test->setIconText(tr("Make Test"));
    stress->setIconText(tr("Stress"));
    auto* bottom = new QWidget;
    auto* layout = new QVBoxLayout(bottom);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new DebugBar(m_debugger, m_commands, {plots, test, stress}));
    layout->addLayout(pages, 1);
    pages->addWidget(new PhaseTimeline(m_debugger));
    pages->addWidget(new RunPlot(m_debugger));
    return bottom;
}

LabView::Panels CqbView::createPanels()
{
    ToolBox* tools = createTools();
    addSeparator("view.layers");
    m_stage = new PlanStage(m_debugger, m_area, *tools,
                            {addLayer("view.cones", tr("Show Sight Cones"), true),
                             addLayer("view.seen", tr("Show What Was Seen"), true),
                             addLayer("view.ways", tr("Show Paths and Spots"), true),
                             addLayer("view.sight", tr("Show What Is in Sight of the Pointer"), false, Qt::Key_E)});
    addSeparator("view.others");
    addSeparator("cqb.camera");
    QAction* fit = m_commands.add({"cqb.fit", tr("Show the Whole Plan"), "arrows-fullscreen", Qt::Key_0},
                                  [this] { m_stage->showWholePlan(); });
    QWidget* bottom = createBottom();
    QAction* back = m_commands.add(
        {"cqb.previousRule", tr("Step Back to the Last Rule"), "chevron-double-left", Qt::Key_BracketLeft},
        [this] { m_playback.stepToRule(-1); });
    QAction* next =
        m_commands.add({"cqb.nextRule", tr("Step to the Next Rule"), "chevron-double-right", Qt::Key_BracketRight},
                       [this] { m_playback.stepToRule(1); });
    return {.stage = m_stage,
            .tools = tools,
            .timeline = bottom,
            .side = {{tr("Doctrine"), new DoctrinePanel(m_debugger)},
                     {tr("Why"), new WhyPanel(m_debugger)},
                     {tr("Radio"), new RadioLog(m_playback)}},
            .transport = {back, next, fit},
            .sideShare = 75};
}

std::vector<LabView::QuickFix> CqbView::fixesFor(const Finding& finding)
{
    return quickFixesFor(m_debugger, finding);
}

QString CqbView::headline() const
{
    return Wording::outcome(m_playback.finished().tally());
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
    return {labelOf(document.expect[index].measure), Wording::limits(document.expect[index]), true};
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
