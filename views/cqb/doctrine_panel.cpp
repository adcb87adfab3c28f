#include "views/cqb/doctrine_panel.h"

#include "core/cqb/map_edits.h"
#include "views/common/icons.h"
#include "views/common/panel_parts.h"
#include "views/common/theme.h"
#include "views/cqb/code_page.h"
#include "views/cqb/failing_tests.h"
#include "views/cqb/rule_board.h"
#include "views/cqb/test_page.h"
#include "views/cqb/why_panel.h"
#include "views/cqb/wording.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

#include <ranges>

namespace playbench::cqb {
namespace {

std::vector<RuleBoard::Lamp> lampsAt(const Playback& playback)
{
    using Lamp = RuleBoard::Lamp;
    std::vector<Lamp> lamps(choicesOf(Rule{}).size());
    const auto lampOf = [&](Rule rule) -> Lamp& { return lamps[static_cast<std::size_t>(rule)]; };
    for (const Verdict& verdict : playback.moment().doctrine().team().intents.verdicts) {
        if (verdict.effect == Effect::Applies) {
            lampOf(verdict.rule) = Lamp::Applies;
        }
    }
    for (const Actor& actor : playback.moment().world().actors()) {
        if (actor.rule) {
            lampOf(*actor.rule) = Lamp::InForce;
        }
    }
    for (const Rule rule : playback.source().doctrine.off) {
        lampOf(rule) = Lamp::Off;
    }
    return lamps;
}

QString namesOf(const Document& document, unsigned members)
{
    QStringList names;
    for (int member = 0; member < std::ssize(document.squad); ++member) {
        if ((members & bitOf(member)) != 0) {
            names << toQString(document.nameOf(member));
        }
    }
    return QLocale().createSeparatedList(names);
}

} // namespace

DoctrinePanel::DoctrinePanel(Debugger& debugger)
    : m_debugger(debugger),
      m_playback(debugger.playback()),
      m_board(new RuleBoard),
      m_id(headingLabel({})),
      m_switch(new QCheckBox(tr("On"))),
      m_break(iconButton("rule:break", "record-circle", tr("Pause when this rule begins to apply"))),
      m_asking(new QPushButton),
      m_verdict(plainLabel()),
      m_text(plainLabel()),
      m_whenOff(mutedLabel()),
      m_code(new CodePage),
      m_tests(new TestPage),
      m_pages(new QTabWidget)
{
    m_id->setObjectName("rule:id");
    m_switch->setObjectName("rule:switch");
    m_switch->setToolTip(plainToolTip(tr("Switch the rule off to see what the squad does without it.")));
    m_switch->setFocusPolicy(Qt::TabFocus);
    m_break->setCheckable(true);
    connect(m_break, &QToolButton::toggled, this, [this](bool isSet) {
        m_break->setIcon(isSet ? themedIcon("record-circle-fill", theme().error) : themedIcon("record-circle"));
    });
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setObjectName("rule:pages");
    m_pages->tabBar()->setDrawBase(false);
    m_pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_pages->addTab(createTextPage(), tr("Text"));
    m_pages->addTab(m_code, tr("Code"));
    m_pages->addTab(m_tests, tr("Test"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_id, 1);
    heading->addWidget(m_break);
    heading->addWidget(m_switch);
    heading->addWidget(createMenuButton());
    heading->setSpacing(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(0);
    layout->addWidget(m_board);
    auto* failures = new FailingTests(m_playback.document());
    layout->addWidget(failures);
    connect(failures, &FailingTests::picked, this, [this](Rule rule) {
        pick(rule);
        m_pages->setCurrentWidget(m_tests);
    });
    layout->addSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(m_pages, 1);

    connect(&m_playback, &Playback::changed, this, &DoctrinePanel::showMoment);
    connect(&debugger, &Debugger::historyChanged, this, &DoctrinePanel::showAsking);
    connect(&debugger, &Debugger::breakpointsChanged, this, &DoctrinePanel::showMoment);
    connect(&debugger, &Debugger::ruleWanted, this, [this](Rule rule) {
        raiseTab(*this);
        pick(rule);
    });
    connect(m_break, &QToolButton::clicked, this,
            [this] { m_debugger.changeBreakpoints([this](Breakpoints& all) { toggleIn(all.rules, m_rule); }); });
    connect(m_asking, &QPushButton::clicked, this, [this] {
        const Rule rule = m_rule;
        m_playback.goToTick(*nearestAsking(*m_debugger.history(), rule, m_playback.moment().tick()));
        pick(rule);
    });
    connect(&m_playback.document().playhead(), &Playhead::jumped, this, &DoctrinePanel::releasePick);
    connect(&m_playback.document().playhead(), &Playhead::playingChanged, this, [this](bool isPlaying) {
        if (isPlaying) {
            releasePick();
        }
    });
    connect(m_pages, &QTabWidget::currentChanged, this, &DoctrinePanel::showTests);
    connect(m_tests, &TestPage::scenarioRequested, this, &DoctrinePanel::openScenario);
    connect(m_board, &RuleBoard::picked, this, &DoctrinePanel::pick);
    connect(m_switch, &QCheckBox::clicked, this, [this](bool isOn) {
        m_playback.document().change<Document>(isOn ? tr("Switch Rule On") : tr("Switch Rule Off"),
                                               [this, isOn](Document& next) {
                                                   m_isPicked = true;
                                                   switchRule(next, m_rule, isOn);
                                               });
    });
    showRule(m_rule);
    showMoment();
}

QWidget* DoctrinePanel::createMenuButton()
{
    QToolButton* button = iconButton("rule:presets", "three-dots", tr("Presets, and what the doctrine does not use"));
    button->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto addPreset = [&](const QString& name, const QString& text, const std::vector<Rule>& off) {
        menu->addAction(text, this,
                        [this, text, off] {
                            m_playback.document().change<Document>(text,
                                                                   [&](Document& next) { next.doctrine.off = off; });
                        })
            ->setObjectName("preset:" + name);
    };
    addPreset("whole", tr("The Whole Doctrine"), {});
    addPreset("rush", tr("Rush and Cross"), {rushAndCross.begin(), rushAndCross.end()});
    menu->addSeparator();
    menu->addAction(tr("What Is Not Used, and Why…"), this, [this] {
        const auto lines = doctrineBook().notUsed | std::views::transform(coreText) | std::ranges::to<QStringList>();
        QMessageBox::information(this, tr("Not Used"), lines.join("\n\n"));
    });
    return button;
}

void DoctrinePanel::pick(Rule rule)
{
    m_isPicked = true;
    showRule(rule);
    showMoment();
}

/// Whoever has switched the rule off, or reads its test, moves through the run to study that rule.
void DoctrinePanel::releasePick()
{
    m_isPicked = m_isPicked && (m_board->lampOf(m_rule) == RuleBoard::Lamp::Off || m_pages->currentWidget() == m_tests);
}

/// "Why not?" is often answered at another moment than this one.
void DoctrinePanel::showAsking()
{
    const History* history = m_debugger.history();
    const int now = m_playback.moment().tick();
    const auto tick = history && m_isPicked ? nearestAsking(*history, m_rule, now) : std::optional(now);
    m_asking->setVisible(tick != now);
    m_asking->setEnabled(tick.has_value());
    if (!tick) {
        m_asking->setText(tr("Never asked in this run"));
    } else {
        m_asking->setText(
            (*tick < now ? tr("Last asked at %1") : tr("First asked at %1")).arg(clockText(toSeconds(*tick))));
    }
}

QWidget* DoctrinePanel::createTextPage()
{
    m_text->setObjectName("rule:text");
    m_verdict->setObjectName("rule:verdict");
    tinted(m_verdict, theme().warning);
    auto* page = new ScrollingColumn(tr("The rule's text"));
    QVBoxLayout* layout = &page->column();
    layout->setSpacing(6);
    layout->setContentsMargins(0, 6, 2, 0);
    for (QLabel* label : {m_text, m_verdict, m_whenOff}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    m_asking->setObjectName("rule:asking");
    m_asking->setFocusPolicy(Qt::TabFocus);
    layout->insertWidget(2, m_asking, 0, Qt::AlignLeft);
    layout->addStretch(1);
    return page;
}

void DoctrinePanel::showMoment()
{
    if (const auto inForce = m_playback.ruleInForce(); !m_isPicked && inForce && *inForce != m_rule) {
        showRule(*inForce);
    }
    m_board->light(lampsAt(m_playback), m_rule, m_debugger.breakpoints().rules);
    m_break->setChecked(m_debugger.breakpoints().rules.contains(m_rule));
    showAsking();
    m_switch->setChecked(m_board->lampOf(m_rule) != RuleBoard::Lamp::Off);
    m_verdict->setText(verdictText());
    m_verdict->setHidden(m_verdict->text().isEmpty());
    const Value& value = m_playback.document().value();
    if (value.data() != m_tested.data() &&
        *findField(value, "doctrine") != *findField(std::exchange(m_tested, value), "doctrine")) {
        showTests();
    }
}

void DoctrinePanel::showRule(Rule rule)
{
    const RulePage& page = doctrineBook().pageOf(rule);
    m_rule = rule;
    m_id->setText(choiceOf(rule).key);
    m_text->setText(coreText(page.text));
    m_whenOff->setText(tr("When off: %1").arg(coreText(page.whenOff)));
    m_code->showRule(page);
    showTests();
}

/// Under this document's numbers, so that a change shows at once in the figures.
void DoctrinePanel::showTests()
{
    m_tested = m_playback.document().value();
    if (m_pages->currentWidget() == m_tests) {
        m_tests->showResults(runRuleTests(doctrineBook().pageOf(m_rule), m_playback.source().doctrine));
    }
}

QString DoctrinePanel::verdictText() const
{
    const Simulation& moment = m_playback.moment();
    const std::vector<Verdict>& verdicts = moment.doctrine().team().intents.verdicts;
    const Verdict* shown = nullptr;
    for (const Verdict& verdict : verdicts) {
        if (verdict.rule == m_rule && verdict.effect != Effect::Off && (!shown || shown->effect != Effect::Applies)) {
            shown = &verdict;
        }
    }
    if (!shown) {
        return {};
    }
    const QString names = namesOf(moment.document(), shown->members);
    QStringList lines{shown->effect == Effect::Applies ? tr("Applies now to %1").arg(names)
                                                       : tr("Does not apply now to %1").arg(names)};
    for (const Reading& reading : shown->readings) {
        if (reading.name != nullptr) {
            lines << "• " + Wording::reading(reading);
        }
    }
    return lines.join('\n');
}

void DoctrinePanel::openScenario(int index)
{
    const Scenario& scenario = doctrineBook().pageOf(m_rule).scenarios[index];
    if (const Result<Value> document = scenarioDocument(scenario, m_playback.source().doctrine)) {
        Q_EMIT m_playback.document().openRequested(*document, coreText(document->as<Document>().title));
    } else {
        Q_EMIT m_playback.document().refused(errorText(document.error()));
    }
}

} // namespace playbench::cqb
