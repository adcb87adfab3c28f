#include "views/cqb/debug_bar.h"

#include "core/formats/doctrine/doctrine_book.h"
#include "views/common/icons.h"
#include "views/common/theme.h"
#include "views/cqb/wording.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace playbench::cqb {

DebugBar::DebugBar(Debugger& debugger, Commands& commands, const QList<QAction*>& more)
    : m_debugger(debugger),
      m_breakpoints(new QToolButton),
      m_steps{commands.add({"cqb.previousBreak", tr("Go to the Last Breakpoint Hit"), "skip-backward-fill",
                            Qt::SHIFT | Qt::Key_N},
                           [this] { m_debugger.goToBreak(-1); }),
              commands.add({"cqb.nextBreak", tr("Go to the Next Breakpoint Hit"), "skip-forward-fill", Qt::Key_N},
                           [this] { m_debugger.goToBreak(1); })},
      m_ghost(commands.add({"cqb.ghost", tr("Keep This Run as a Ghost"), "layers-half", Qt::Key_H, true},
                           [this] { m_debugger.keepGhost(!m_debugger.hasGhost()); })),
      m_parting(commands.add({"cqb.parting", tr("Go to Where the Runs Part"), "signpost-split", Qt::SHIFT | Qt::Key_H},
                             [this] {
                                 m_debugger.playback().goToTick(*m_debugger.parting());
                                 Q_EMIT m_debugger.explanationWanted();
                             })),
      m_state(mutedLabel())
{
    m_breakpoints->setObjectName("breakpoints");
    m_breakpoints->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_breakpoints->setToolTip(tr("Pause when a rule begins to apply, a phase begins or a monitor fires"));
    m_breakpoints->setPopupMode(QToolButton::InstantPopup);
    m_breakpoints->setFocusPolicy(Qt::TabFocus);
    auto* menu = new QMenu(m_breakpoints);
    m_breakpoints->setMenu(menu);
    fillBreakpointMenu(*menu);
    m_state->setObjectName("debugger:state");
    m_state->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ghost->setIconText(tr("Ghost"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 3);
    layout->setSpacing(2);
    layout->addWidget(m_breakpoints);
    for (QAction* step : std::as_const(m_steps)) {
        layout->addWidget(commandButton(step));
    }
    layout->addWidget(commandButton(m_ghost, Qt::ToolButtonTextBesideIcon));
    layout->addWidget(commandButton(m_parting));
    layout->addSpacing(4);
    layout->addWidget(m_state, 1);
    for (QAction* action : more) {
        layout->addWidget(commandButton(action, Qt::ToolButtonTextBesideIcon));
    }
    for (const auto changed : {&Debugger::historyChanged, &Debugger::breakpointsChanged, &Debugger::stopChanged}) {
        connect(&debugger, changed, this, &DebugBar::showState);
    }
    connect(&debugger, &Debugger::noBreakFound, this, [this](int direction) {
        m_state->setText(direction > 0 ? tr("No hit after this moment") : tr("No hit before this moment"));
    });
    showState();
}

void DebugBar::fillBreakpointMenu(QMenu& menu)
{
    const auto add = [this](QMenu& parent, const QString& name, const QString& text, const auto& isSet,
                            const auto& toggle) {
        QAction* action = parent.addAction(text, this, [this, toggle] { m_debugger.changeBreakpoints(toggle); });
        action->setObjectName("break:" + name);
        action->setCheckable(true);
        connect(&m_debugger, &Debugger::breakpointsChanged, action,
                [this, action, isSet] { action->setChecked(isSet(m_debugger.breakpoints())); });
    };
    const auto addItem = [&]<typename Item>(QMenu& parent, Item item, std::set<Item> Breakpoints::* items) {
        add(
            parent, choiceOf(item).key, labelOf(item),
            [item, items](const Breakpoints& all) { return (all.*items).contains(item); },
            [item, items](Breakpoints& all) { toggleIn(all.*items, item); });
    };
    add(
        menu, "violation", tr("On a Violation"), [](const Breakpoints& all) { return all.onViolation; },
        [](Breakpoints& all) { all.onViolation = !all.onViolation; });
    QMenu* phases = menu.addMenu(tr("On a Phase"));
    for (std::size_t phase = 0; phase < choicesOf(Phase{}).size(); ++phase) {
        addItem(*phases, static_cast<Phase>(phase), &Breakpoints::phases);
    }
    QMenu* rules = menu.addMenu(tr("On a Rule"));
    for (const std::string& section : doctrineBook().sections) {
        QMenu* part = rules->addMenu(coreText(section));
        for (const RulePage& page : doctrineBook().pages) {
            if (page.section == section) {
                addItem(*part, page.rule, &Breakpoints::rules);
            }
        }
    }
    menu.addSeparator();
    menu.addAction(tr("Remove All"), this,
                   [this] { m_debugger.changeBreakpoints([](Breakpoints& all) { all = {}; }); });
}

void DebugBar::showState()
{
    const Breakpoints& breakpoints = m_debugger.breakpoints();
    const std::size_t count = breakpoints.rules.size() + breakpoints.phases.size() + (breakpoints.onViolation ? 1 : 0);
    m_breakpoints->setText(count == 0 ? tr("Break") : tr("Break (%L1)").arg(count));
    m_breakpoints->setIcon(count == 0 ? themedIcon("record-circle") : themedIcon("record-circle-fill", theme().error));
    for (QAction* step : std::as_const(m_steps)) {
        step->setEnabled(count > 0);
    }
    m_ghost->setChecked(m_debugger.hasGhost());
    m_parting->setEnabled(m_debugger.parting().has_value());
    QString state;
    if (const auto& stop = m_debugger.stop()) {
        const QString other = stop->phase ? labelOf(*stop->phase) : tr("a violation");
        state = tr("Stopped on %1").arg(stop->rule ? QString(choiceOf(*stop->rule).key) : other);
    } else if (m_debugger.ghost() && m_debugger.history()) {
        state = m_debugger.parting() ? tr("The runs part at %1").arg(clockText(toSeconds(*m_debugger.parting())))
                                     : tr("Same as the ghost");
    }
    m_state->setText(state);
}

} // namespace playbench::cqb
