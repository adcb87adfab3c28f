#include "tests/support/files.h"
#include "tests/views/cqb/driving.h"
#include "views/common/time_plot.h"
#include "views/cqb/phase_timeline.h"
#include "views/cqb/rule_board.h"
#include "views/cqb/why_panel.h"

namespace playbench::cqb {

class CqbDebuggingTest : public QObject {
    Q_OBJECT

    static void pickRule(Workbench& bench, Rule rule)
    {
        auto& board = bench.find<RuleBoard>();
        bench.click(board, board.rectOf(rule).center());
    }

    static void scrubTo(Workbench& bench, double time)
    {
        auto& timeline = bench.find<PhaseTimeline>();
        bench.click(timeline, {qRound(timeline.xOf(time)), 30});
    }

private Q_SLOTS:
    void playingStopsOnABreakpointAndSaysWhy()
    {
        Workbench bench;
        bench.open("example:cqb/shooter-inside");
        debuggerIn(bench);
        pickRule(bench, Rule::CheckSuppress);
        bench.click(bench.find("rule:break"));
        bench.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.document().playhead().isPlaying(), 30000);
        QCOMPARE(textOf(bench, "debugger:state"), "Stopped on check.suppress");
        auto& why = bench.find<WhyPanel>();
        QVERIFY2(why.toPlainText().contains("Held back by\ncheck.suppress\nshooters in sight: 1 (threshold 1)"),
                 qPrintable(why.toPlainText()));
        QVERIFY(why.toPlainText().contains("check.flashbang\nshooter in sight for: 0.0167"));
        const int tick = playbackIn(bench).moment().tick();
        bench.press(Qt::Key_Comma);
        QVERIFY(!why.toPlainText().contains("Held back by\ncheck.suppress"));
        bench.press(Qt::Key_N);
        QCOMPARE(playbackIn(bench).moment().tick(), tick);

        QTextCursor link = why.document()->find("check.limited-penetration");
        link.setPosition(link.selectionStart() + 3);
        bench.click(*why.viewport(), why.cursorRect(link).center());
        QCOMPARE(textOf(bench, "rule:id"), "check.limited-penetration");
        pickRule(bench, Rule::CheckPie);
        QCOMPARE(bench.find<QPushButton>("rule:asking").text(), "Never asked in this run");
        pickRule(bench, Rule::DoorHandleSide);
        bench.click(bench.find("rule:asking"));
        QVERIFY(textOf(bench, "rule:verdict").contains("known handle: no"));
    }

    void aPresetLeavesTheOldRunAsAGhostAndBreaksOnItsViolation()
    {
        Workbench bench;
        bench.open("example:cqb/team-entry");
        const History before = *debuggerIn(bench).history();
        chooseInMenu(bench, "rule:presets", "preset:rush");
        QCOMPARE(debuggerIn(bench).ghost()->lastTick(), before.lastTick());
        bench.clickCommand("cqb.parting");
        const int parting = playbackIn(bench).moment().tick();
        QCOMPARE(parting, findBreak(before, {.phases = {Phase::Penetrate}}, 0, 999).value().tick);

        chooseInMenu(bench, "breakpoints", "break:violation");
        bench.press(Qt::Key_N);
        QVERIFY(bench.find<WhyPanel>().toPlainText().contains(
            "enters without a check\nSwitched off in this run: check.never-rush"));

        bench.clickCommand("cqb.plots");
        auto& plot = bench.find<TimePlot>();
        QCOMPARE(plot.graphCount(), 2);
        COMPARE_NEAR(plot.graph(1)->data()->at(0)->value, 5 * tileSize, 0.01);
        bench.click(bench.find("plot:1"), {8, 8});
        QCOMPARE(plot.graphCount(), 4);
        COMPARE_NEAR(plot.graph(3)->data()->at(5)->value, 102, 0.01);
        bench.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!debuggerIn(bench).hasGhost());
    }

    void aRuleThatIsOffStaysChosenThroughASeek()
    {
        Workbench bench;
        bench.open("example:cqb/shooter-inside");
        pickRule(bench, Rule::CheckFlashbang);
        scrubTo(bench, 0.5);
        QVERIFY(textOf(bench, "rule:id") != "check.flashbang");
        pickRule(bench, Rule::CheckFlashbang);
        bench.click(bench.find("rule:switch"), QPoint(8, 8));
        scrubTo(bench, 1);
        QCOMPARE(textOf(bench, "rule:id"), "check.flashbang");
    }

    void aPathDrawnInMidRunIsWalkedAndTheClearingGoesOn()
    {
        Workbench bench;
        bench.open("example:cqb/office");
        scrubTo(bench, 5);
        const int tick = playbackIn(bench).moment().tick();
        const std::uint64_t hash = playbackIn(bench).moment().hash();
        const int rooms = playbackIn(bench).finished().tally().roomsCleared;
        bench.press(Qt::Key_P);
        dragTiles(bench,
                  {tileOf(playbackIn(bench).moment().world().actors()[0].position), {9, 6}, {12, 6}, {12, 8}, {9, 8}});
        QCOMPARE(playbackIn(bench).source().orders.at(1).to, Vec2(9, 8));
        QVERIFY(bench.document().playhead().isPlaying());
        QCOMPARE(Seeker(bench.document().outcome().recording).seek(toSeconds(tick)).hash(), hash);
        QVERIFY(std::ranges::any_of(debuggerIn(bench).history()->moments, [](const History::Moment& moment) {
            return moment.members[0].phase == Phase::Move && tileOf(moment.members[0].position()) == Int2(12, 8);
        }));
        QCOMPARE(playbackIn(bench).finished().tally().roomsCleared, rooms);
    }

    void aRunBecomesATestThatAChangeBreaks()
    {
        Workbench bench;
        bench.open("example:cqb/pie");
        bench.clickCommand("cqb.makeTest");
        QTRY_VERIFY(!playbackIn(bench).source().expect.empty());
        bench.settle();
        QVERIFY(bench.document().outcome().findings.empty());
        pickRule(bench, Rule::CheckPie);
        bench.click(bench.find("rule:switch"));
        QVERIFY(std::ranges::contains(bench.document().outcome().findings, "expectation", &Finding::code));
    }

    void aStressFailureOpensShrunk()
    {
        Workbench bench;
        bench.open("example:cqb/team-entry");
        chooseInMenu(bench, "rule:presets", "preset:rush");
        bench.clickCommand("cqb.stress");
        bench.find<QSpinBox>("stress:count").setValue(20);
        bench.click(bench.find("stress:run"));
        QTRY_VERIFY_WITH_TIMEOUT(textOf(bench, "stress:summary").startsWith("20 buildings"), 30000);
        QVERIFY(textOf(bench, "stress:summary").contains("check.pie"));
        bench.settle(); // The longer summary moves the list.
        auto& failures = bench.find<QListWidget>("stress:failures");
        bench.click(*failures.viewport(), failures.visualItemRect(failures.item(0)).center());
        QTRY_COMPARE_WITH_TIMEOUT(bench.window().tabs().all().size(), 2, 30000);
        bench.settle();
        QCOMPARE(playbackIn(bench).finished().sharedPlan()->doors().size(), 1U);
        QVERIFY(playbackIn(bench).finished().tally().violations > 0);
    }

    void aReportOfAnyLabOpensAtItsMoment_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* example : {"cqb/warehouse", "track/first-orbit", "splat/turf-war"}) {
            QTest::newRow(example) << QString(example);
        }
    }

    void aReportOfAnyLabOpensAtItsMoment()
    {
        QFETCH(QString, example);
        Workbench bench;
        bench.open("example:" + example);
        bench.document().playhead().seek(bench.document().playhead().end() / 3);
        bench.document().playhead().play();
        bench.whenDialogOpens([&](QDialog& dialog) {
            QTest::keyClicks(dialog.findChild<QPlainTextEdit*>(), "It stops <here>");
            dialog.findChild<QLineEdit*>("report:path")->setText(bench.scratchFile("odd"));
            QTest::mouseClick(dialog.findChild<QPushButton*>("report:save"), Qt::LeftButton);
        });
        bench.press(Qt::Key_F8);
        QVERIFY(!bench.document().playhead().isPlaying());
        const double time = bench.document().playhead().time();
        QCOMPARE(QImage(bench.scratchFile("odd.report.png")).size(), bench.window().size());

        bench.open(bench.scratchFile("odd.report.json"));
        QCOMPARE(bench.window().tabs().all().size(), 2);
        QCOMPARE(bench.document().playhead().time(), time);
        QVERIFY2(bench.message().endsWith("with the same hash. Its note: It stops <here>"),
                 qPrintable(bench.message()));

        const QByteArray saved = test::contentsOf(bench.scratchFile("odd.report.json"));
        bench.open(test::createFile(bench.scratchFile("odd.report.json"),
                                    QByteArray(saved).replace("\"hash\": \"", "\"hash\": \"0")));
        QVERIFY2(bench.message().contains("but the report's is 0"), qPrintable(bench.message()));
    }
};

PLAYBENCH_TEST(CqbDebuggingTest)

} // namespace playbench::cqb

#include "cqb_debugging_test.moc"
