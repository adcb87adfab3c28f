#include "core/cqb/cqb_lab.h"
#include "core/cqb/map_edits.h"
#include "core/cqb/proof/door_figures.h"
#include "core/cqb/proof/measures.h"
#include "core/formats/debugger/explanation.h"
#include "core/formats/debugger/history.h"
#include "core/formats/exporters.h"
#include "core/formats/report.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace playbench::cqb {

class DebuggerTest : public QObject {
    Q_OBJECT

    static Document exampleNamed(const std::string& name)
    {
        return playbench::test::example("cqb/" + name).as<Document>();
    }

    static Simulation runTo(const Document& document, int tick)
    {
        Simulation run(Value::of(document));
        while (run.tick() < tick) {
            run.advance();
        }
        return run;
    }

    static QString exportText(const Run& run, const char* format)
    {
        std::string text;
        playbench::test::must(
            playbench::test::must(findExporter(lab(), format)).write(run, [&](std::string_view bytes) {
                return !text.append(bytes).empty();
            }));
        return QString::fromStdString(text);
    }

private Q_SLOTS:
    void aBreakpointLeadsToTheRuleThatHoldsTheSquadBack()
    {
        Document document = test::sketch({"...U...", ".......", "###D###", ".......", ".1...2."});
        document.doctrine.quietTime = 4;
        const History history = historyOf(test::finished(document));
        const Breakpoints onQuiet{.rules = {Rule::CheckQuietTime}};
        const int tick = findBreak(history, onQuiet, 0, history.lastTick()).value().tick;
        QVERIFY(std::ranges::count(explain(runTo(document, tick - 1), 1).holding, Rule::CheckQuietTime,
                                   &Verdict::rule) == 0);
        const Explanation why = explain(runTo(document, tick), 1);
        QCOMPARE(why.holding.at(0).rule, Rule::CheckQuietTime);
        QCOMPARE(why.holding[0].readings[0].threshold, 4.0);
        QVERIFY(std::ranges::count(why.passed, Rule::CheckFlashbang, &Verdict::rule) == 1);
        QVERIFY(!findBreak(history, onQuiet, tick, history.lastTick()));
        QCOMPARE(findBreak(history, onQuiet, history.lastTick(), 0).value().tick, tick);

        const int entry = findBreak(history, {.phases = {Phase::Enter}}, 0, history.lastTick()).value().tick;
        QCOMPARE(nearestAsking(history, Rule::CheckFlashbang, history.lastTick()), entry - 1);
        QCOMPARE(nearestAsking(history, Rule::CheckPie, 0), std::nullopt);
    }

    void aViolationBreaksAtItsFindingsTime()
    {
        Document document = exampleNamed("team-entry");
        document.doctrine.off = {rushAndCross.begin(), rushAndCross.end()};
        const Simulation run = test::finished(document);
        const History history = historyOf(run);
        const std::vector<Finding> findings = run.findings();
        const auto first = std::ranges::find(findings, "unchecked-entry", &Finding::code);
        QCOMPARE(toSeconds(findBreak(history, {.onViolation = true}, 0, history.lastTick()).value().tick), first->time);
        QVERIFY(test::findingCodes(run).contains("crossing"));
    }

    void twoRunsPartWhereTheChangeFirstMatters()
    {
        Document document = exampleNamed("team-entry");
        const History before = historyOf(test::finished(document));
        switchRule(document, Rule::CheckPeek, false);
        QCOMPARE(firstParting(before, historyOf(test::finished(document))), std::nullopt);
        switchRule(document, Rule::EntryTogether, false);
        QCOMPARE(firstParting(before, historyOf(test::finished(document))),
                 findBreak(before, {.phases = {Phase::Enter}}, 0, 9999).value().tick);
        COMPARE_NEAR(before.speedAt(5, 1), 102, 0.01);
    }

    void anOrderInMidRunLeavesThePastAlone()
    {
        for (const int tick : {1, 200, 777, 2500}) {
            Document document = exampleNamed("warehouse");
            const Simulation before = runTo(document, tick);
            interruptAt(document,
                        {.unit = "second", .task = Task::Move, .to = Vec2(19, 18), .via = {{19, 8}, {18, 12}}}, tick);
            QCOMPARE(runTo(document, tick).hash(), before.hash());
            const Simulation after = test::finished(document);
            QCOMPARE(test::outcomeOf(after), "done");
            QCOMPARE(tileOf(after.world().actors()[1].position), Int2(19, 18));

            document = exampleNamed("warehouse");
            interruptAt(document, {.task = Task::Move, .to = Vec2(19, 18)}, tick, document.orders[0]);
            QCOMPARE(runTo(document, tick).hash(), before.hash());
            QCOMPARE(test::finished(document).tally().roomsCleared, 11);
        }
    }

    void aRunTurnedIntoATestPassesUntilItsBehaviourChanges()
    {
        for (const char* name : {"pie", "shooter-inside", "warehouse"}) {
            Document document = exampleNamed(name);
            document.expect = expectationsFrom(test::finished(document));
            QVERIFY(validate(Value::of(document)));
            QVERIFY(!test::findingCodes(test::finished(document)).contains("expectation"));
            switchRule(document, Rule::MoveSpeed, false);
            QVERIFY(test::findingCodes(test::finished(document)).contains("expectation"));
        }
    }

    void aReportReplaysToTheSameTickAndHash()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("멈춤.report.json");
        Document document = exampleNamed("warehouse");
        document.doctrine.speed = 100.0 / 3;
        const Simulation moment = runTo(document, 1802);
        playbench::test::must(
            saveReport(path.toStdString(), moment.documentValue(), moment, toSeconds(1802), "왜\n\"why\"", "PNG"));
        QCOMPARE(playbench::test::contentsOf(folder.filePath("멈춤.report.png")), "PNG");
        const QJsonValue situation = QJsonDocument::fromJson(playbench::test::contentsOf(path))["situation"];
        QCOMPARE(situation["squad"][0]["position"][0].toDouble(), moment.world().actors()[0].position.x);
        QCOMPARE(situation["squad"][1]["order"]["do"].toString(), "clear");
        QCOMPARE(situation["suspects"].toArray().size(), std::ssize(document.suspects));
        COMPARE_NEAR(situation["positions"][0]["time"].toDouble(), 10, 0.1);
        QVERIFY(!situation["radio"].toArray().isEmpty());

        MomentReport report = playbench::test::must(loadReport(path.toStdString()));
        QVERIFY(report.document == moment.documentValue());
        QCOMPARE(report.note, "왜\n\"why\"");
        QCOMPARE(mismatchOf(report, runTo(report.document.as<Document>(), toTicks(report.time))), "");
        QVERIFY(mismatchOf(report, runTo(document, 1801)).starts_with("The replay's hash"));
        ++report.simulationVersion;
        QVERIFY(mismatchOf(report, moment).starts_with("The report was made with simulation version"));

        playbench::test::createFile(path, playbench::test::contentsOf(path).replace("\"flashbangs\"", "\"flashbang\""));
        QVERIFY(playbench::test::refusal(loadReport(path.toStdString())).contains("document.flashbang"));
    }

    void theTablesHoldEveryTickEventAndRule()
    {
        Document document = exampleNamed("shooter-inside");
        document.suspects[0].id = "=a,b";
        const Simulation run = test::finished(document);
        const QString ticks = exportText(run, "csv");
        QCOMPARE(ticks.count('\n'), 1 + (3 * (run.tick() + 1)));
        QVERIFY(ticks.contains("\n0,\"'=a,b\",112,48,"));
        QCOMPARE(exportText(run, "events.csv").count('\n'), 1 + static_cast<int>(run.events().size()));
        QCOMPARE(QJsonDocument::fromJson(exportText(run, "doctrine.json").toUtf8())["pieRadius"].toDouble(), 35.0);
        const QString table = exportText(run, "md");
        QCOMPARE(table.count("\n| `"), 32);
        QCOMPARE(table.count("\n## "), 10);
        QVERIFY(!table.contains("**fails**") && table.contains("- Fragmentation grenades"));
    }

    void aBuildingsTestHoldsItsOutcomeAlone()
    {
        QStringList keys;
        for (const Expectation& expectation : expectationsFrom(test::finished(exampleNamed("warehouse")))) {
            keys.append(choiceOf(expectation.measure).key);
        }
        QCOMPARE(keys.join(' '), "done violations arrests suspectsDown suspectsAtLarge duration roomsCleared "
                                 "membersDown civiliansDown");
    }

    void aLaterDoorsCheckIsNotMeasuredFromTheFirstDoor()
    {
        Document document = exampleNamed("warehouse");
        const Simulation peeksLater = test::finished(document);
        QVERIFY(Study(peeksLater).spell(0, Phase::Peek));
        QVERIFY(!figures::offsetInPhase(Study(peeksLater), Phase::Peek, true));

        switchRule(document, Rule::CheckLimitedPenetration, false);
        const Simulation peeksAtOnce = test::finished(document);
        QVERIFY(std::abs(figures::offsetInPhase(Study(peeksAtOnce), Phase::Peek, true).value_or(1e9)) < tileSize);
    }

    void onlyANearMissShowsAllItsDigits()
    {
        const Expectation atLeastHalf{.atLeast = 0.5};
        QCOMPARE((Measurement{atLeastHalf, 0.366667}.valueText()), "0.367");
        QCOMPARE((Measurement{atLeastHalf, 0.49996}.valueText()), "0.49996");
    }
};

PLAYBENCH_TEST(DebuggerTest)

} // namespace playbench::cqb

#include "debugger_test.moc"
