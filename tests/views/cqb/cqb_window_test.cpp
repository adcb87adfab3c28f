#include "core/base/hash.h"
#include "tests/support/test.h"
#include "tests/views/cqb/driving.h"
#include "views/cqb/phase_timeline.h"
#include "views/cqb/radio_log.h"
#include "views/cqb/rule_board.h"

#include <QJsonArray>
#include <QTextEdit>

namespace playbench::cqb {

class CqbWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drawsARoomOrdersAClearAndFollowsARuleToItsTest()
    {
        Workbench bench;
        QFile blank(bench.scratchFile("blank.cqb.json"));
        QVERIFY(blank.open(QIODevice::WriteOnly) && blank.write("{}") > 0 && blank.flush());
        bench.open(blank.fileName());

        bench.clickCommand("cqb.room");
        dragTiles(bench, {{1, 1}, {4, 2}, {7, 3}});
        dragTiles(bench, {{7, 6}, {1, 5}});
        bench.press(Qt::Key_D);
        clickTile(bench, {4, 4});
        QCOMPARE(mapIn(bench), QStringList({"#########", "#.......#", "#.......#", "#.......#", "####D####",
                                            "#.......#", "#.......#", "#########"}));

        bench.clickCommand("cqb.member");
        clickTile(bench, {2, 6});
        clickTile(bench, {6, 6});
        bench.clickCommand("cqb.suspect");
        clickTile(bench, {2, 1});
        bench.press(Qt::Key_V);
        clickTile(bench, {4, 4});
        chooseOrder(bench, "kick");
        QCOMPARE(playbackIn(bench).finished().tally().outcome, RunState::Done);

        QStringList rules;
        while (rules.size() < 20 && !rules.contains("check.flashbang")) {
            bench.press(Qt::Key_BracketRight);
            rules << textOf(bench, "rule:id");
        }
        QCOMPARE(rules.last(2), QStringList({"check.suppress", "check.flashbang"}));
        QVERIFY(rules.contains("check.limited-penetration"));
        const int throwTick = playbackIn(bench).moment().tick();
        bench.press(Qt::Key_Comma);
        QCOMPARE(playbackIn(bench).moment().tick(), throwTick - 1);
        QCOMPARE(playbackIn(bench).moment().world().flashbangs(), 2);
        bench.press(Qt::Key_Period);
        QCOMPARE(playbackIn(bench).moment().world().flashbangs(), 1);
        QCOMPARE(bench.find<RuleBoard>().lampOf(Rule::CheckFlashbang), RuleBoard::Lamp::InForce);
        QVERIFY(textOf(bench, "rule:text").contains("over 0.8 s"));
        QVERIFY(textOf(bench, "rule:verdict").contains("shooter in sight for: 0.817"));

        clickTab(bench, "Code");
        QVERIFY(textOf(bench, "rule:place").startsWith("core/cqb/rules/check_rules.cpp:"));
        QVERIFY(bench.find<QTextEdit>("rule:code").toPlainText().contains("Verdict flashbang("));
        bench.click(bench.find("rule:enlarge"));
        auto& wide = bench.find<QDialog>();
        QVERIFY(wide.findChild<QTextEdit*>()->toPlainText().contains("\n    if (team.isOff(Rule::CheckFlashbang))"));
        wide.close();
        bench.settle();
        clickTab(bench, "Test");
        QCOMPARE(textOf(bench, "test:verdict"), "Passes");
        QCOMPARE(textOf(bench, "figure:flashbangsLeft"), "1");

        const QJsonObject exported = bench.exportJson();
        QCOMPARE(exported["hash"].toString().toStdString(), toHex(playbackIn(bench).finished().hash()));
        QCOMPARE(exported["ticks"][throwTick][u"units"][0][u"phase"].toString(), "flashbang");
        QCOMPARE(exported["ticks"][0][u"units"][2][u"x"].toDouble(), 80.0);

        bench.click(bench.find("test:open"));
        QCOMPARE(playbackIn(bench).source().title, "A shooter inside");
        QVERIFY(!playbackIn(bench).source().expect.empty());
        QVERIFY(bench.document().outcome().findings.empty());
    }

    void aDragIsOneUndoStepAndTheMapGrowsUnderIt()
    {
        Workbench bench;
        openNew(bench);
        const QStringList before = mapIn(bench);
        bench.press(Qt::Key_R);
        bench.press(Qt::Key_C);
        const QPoint point = pointAt(bench, {3, 7});
        dragTiles(bench, {{0, 6}, {-1, 6}, {-2, 6}, {-2, 4}});
        QCOMPARE(mapIn(bench).sliced(4, 3), QStringList({"#,##.........#", "#,######D#####", "#,,,,,,,,,,,,#"}));
        QCOMPARE(playbackIn(bench).source().squad[0].at, Vec2(6, 7));
        QCOMPARE(pointAt(bench, {6, 7}), point);
        QCOMPARE(playbackIn(bench).finished().tally().outcome, RunState::Done);
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(mapIn(bench), before);

        bench.press(Qt::Key_0);
        bench.press(Qt::Key_V);
        dragTiles(bench, {{3, 1}, {5, 2}, {8, 3}, {10, 3}});
        QCOMPARE(playbackIn(bench).source().suspects[0].at, Vec2(8, 3));
        QCOMPARE(bench.document().selection(), "suspects.0");
        bench.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!bench.document().isModified());
        bench.press(Qt::Key_Delete);
        QVERIFY(playbackIn(bench).source().suspects.empty());
    }

    void ordersComeAndGoByTheMenus()
    {
        Workbench bench;
        openNew(bench);
        clickTile(bench, {5, 5}, Qt::RightButton);
        chooseOrder(bench, "remove");
        QVERIFY(playbackIn(bench).source().orders.empty());
        clickTile(bench, {9, 6}, Qt::RightButton);
        chooseOrder(bench, "member1");
        bench.press(Qt::Key_End);
        QCOMPARE(tileOf(playbackIn(bench).moment().world().actors()[1].position), Int2(9, 6));
    }

    void seekingBackShowsTheSamePicture()
    {
        Workbench bench;
        bench.open("example:cqb/office");
        auto& timeline = bench.find<PhaseTimeline>();
        const auto scrubTo = [&](double time) { bench.click(timeline, {qRound(timeline.xOf(time)), 30}); };
        scrubTo(20);
        const QImage picture = stageIn(bench).grab().toImage();
        const int tick = playbackIn(bench).moment().tick();
        COMPARE_NEAR(toSeconds(tick), 20, 0.2);
        bench.press(Qt::Key_End);
        QVERIFY(stageIn(bench).grab().toImage() != picture);
        scrubTo(20);
        QVERIFY(stageIn(bench).grab().toImage() == picture);

        Simulation plain(bench.document().value());
        while (plain.tick() < tick) {
            plain.advance();
        }
        QCOMPARE(playbackIn(bench).moment().hash(), plain.hash());
    }

    void aRadioLineGoesToItsMoment()
    {
        Workbench bench;
        bench.open("example:cqb/shooter-inside");
        clickTab(bench, "Radio");
        auto& log = bench.find<RadioLog>();
        bench.click(*log.viewport(),
                    log.visualItemRect(log.findItems("Flashbang out", Qt::MatchContains).at(0)).center());
        QCOMPARE(playbackIn(bench).moment().world().grenades().size(), 1U);
        QCOMPARE(playbackIn(bench).moment().world().grenades()[0].thrownTick, playbackIn(bench).moment().tick());
    }

    void switchingARuleOffChangesTheRunAndFailsItsTest()
    {
        Workbench bench;
        bench.open("example:cqb/team-entry");
        auto& board = bench.find<RuleBoard>();
        bench.click(board, board.rectOf(Rule::EntryButtonhook).center());
        clickTab(bench, "Test");
        QCOMPARE(textOf(bench, "test:verdict"), "Passes");
        bench.click(bench.find("rule:switch"));
        QCOMPARE(playbackIn(bench).finished().tally().violations, 1);
        QCOMPARE(board.lampOf(Rule::EntryButtonhook), RuleBoard::Lamp::Off);
        QCOMPARE(textOf(bench, "test:verdict"), "Fails");
        QWidget& failures = bench.find("rule:failures");
        QVERIFY(textOf(bench, "rule:failures").contains(">Buttonhook<"));
        bench.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(!failures.isVisible());
        QCOMPARE(textOf(bench, "test:verdict"), "Passes");
        QCOMPARE(playbackIn(bench).finished().tally().violations, 0);
    }

    void lookingAtARunChangesNothing()
    {
        Workbench bench;
        bench.open("example:cqb/shooter-inside");
        for (const char* tab : {"Why", "Findings", "Doctrine"}) {
            clickTab(bench, tab);
            bench.click(stageIn(bench), {2, 2});
            for (int i = 0; i < 10; ++i) {
                bench.press(Qt::Key_Period);
            }
        }
        Simulation alone(bench.document().value());
        alone.advanceTo(toSeconds(30));
        QCOMPARE(playbackIn(bench).moment().hash(), alone.hash());

        // A click on a member that slips over the edge of a tile.
        const auto isOnAnEdge = [&] {
            const Vec2 at = playbackIn(bench).moment().world().actors()[0].position;
            return tileOf(at - Vec2(4, 0)) != tileOf(at + Vec2(4, 0));
        };
        while (!isOnAnEdge()) {
            bench.press(Qt::Key_Period);
        }
        const Vec2 at = playbackIn(bench).moment().world().actors()[0].position;
        const QPoint edge = stageIn(bench).toScreen({std::round(at.x / tileSize) * tileSize, at.y}).toPoint();
        bench.drag(stageIn(bench), {edge - QPoint(1, 0), edge + QPoint(1, 0)});
        QCOMPARE(bench.document().selection(), "squad.0");
        QVERIFY(!bench.document().isModified());
    }
};

PLAYBENCH_TEST(CqbWindowTest)

} // namespace playbench::cqb

#include "cqb_window_test.moc"
