#include "views/cqb/doctrine_panel.h"

#include "core/cqb/map_edits.h"
#include "views/common/theme.h"
#include "views/cqb/code_page.h"
#include "views/cqb/rule_board.h"
#include "views/cqb/test_page.h"
#include "views/cqb/wording.h"

#include <QCheckBox>
#include <QLabel>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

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

DoctrinePanel::DoctrinePanel(Playback& playback)
    : m_playback(playback),
      m_board(new RuleBoard),
      m_id(headingLabel({})),
      m_switch(new QCheckBox(tr("On"))),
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
    m_pages->setDocumentMode(true);
    m_pages->tabBar()->setObjectName("rule:pages");
    m_pages->tabBar()->setDrawBase(false);
    m_pages->tabBar()->setFocusPolicy(Qt::TabFocus);
    m_pages->addTab(createTextPage(), tr("Text"));
    m_pages->addTab(m_code, tr("Code"));
    m_pages->addTab(m_tests, tr("Test"));

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_id, 1);
    heading->addWidget(m_switch);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 4);
    layout->setSpacing(0);
    layout->addWidget(m_board);
    layout->addSpacing(8);
    layout->addLayout(heading);
    layout->addWidget(m_pages, 1);

    connect(&playback, &Playback::changed, this, &DoctrinePanel::showMoment);
    connect(&playback.document().playhead(), &Playhead::jumped, this, [this] { m_isPicked = false; });
    connect(&playback.document().playhead(), &Playhead::playingChanged, this,
            [this](bool isPlaying) { m_isPicked = m_isPicked && !isPlaying; });
    connect(m_pages, &QTabWidget::currentChanged, this, &DoctrinePanel::showTests);
    connect(m_tests, &TestPage::scenarioRequested, this, &DoctrinePanel::openScenario);
    connect(m_board, &RuleBoard::picked, this, [this](Rule rule) {
        m_isPicked = true;
        showRule(rule);
        showMoment();
    });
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

QWidget* DoctrinePanel::createTextPage()
{
    m_text->setObjectName("rule:text");
    m_verdict->setObjectName("rule:verdict");
    m_verdict->setStyleSheet(QStringLiteral("color: %1").arg(theme().warning.name()));
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 6, 2, 0);
    for (QLabel* label : {m_text, m_verdict, m_whenOff}) {
        label->setWordWrap(true);
        layout->addWidget(label);
    }
    layout->addStretch(1);
    auto* page = new QScrollArea;
    page->setProperty("role", "panel");
    page->setFocusPolicy(Qt::NoFocus);
    page->setWidgetResizable(true);
    page->setWidget(content);
    return page;
}

void DoctrinePanel::showMoment()
{
    if (const auto inForce = m_playback.ruleInForce(); !m_isPicked && inForce && *inForce != m_rule) {
        showRule(*inForce);
    }
    m_board->light(lampsAt(m_playback), m_rule);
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
    m_text->setText(toQString(page.text));
    m_whenOff->setText(tr("When off: %1").arg(toQString(page.whenOff)));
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
        Q_EMIT m_playback.document().openRequested(*document, toQString(document->as<Document>().title));
    } else {
        Q_EMIT m_playback.document().refused(toQString(document.error().message()));
    }
}

} // namespace playbench::cqb
