#include "core/base/exact_math.h"
#include "core/catalog/labs.h"
#include "tests/support/documents.h"
#include "tests/views/splat/splat_window.h"
#include "views/common/number_field.h"
#include "views/common/time_plot.h"
#include "views/splat/burst_table.h"

#include <QJsonArray>
#include <QQuickItem>

namespace playbench::splat {
namespace {

/// The percentage that the scoreboard over the arena shows.
double percentShown(Workbench& bench, int team)
{
    const QRegularExpression score('^' + teamName(team) + " ([0-9.]+)%");
    for (QList<QQuickItem*> open{rootIn(bench)}; !open.isEmpty();) {
        const QQuickItem* item = open.takeLast();
        if (const auto match = score.match(item->property("text").toString()); match.hasMatch()) {
            return match.captured(1).toDouble();
        }
        open.append(item->childItems());
    }
    return -1;
}

} // namespace

class SplatWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:|[Ss]hader")); }

    void throwsFoldOverEdgesAndRandomnessOffLeavesCircles()
    {
        Workbench bench;
        openRoomWithABox(bench);
        const std::vector<Vec3> floorAndSide{{3.5, 0, 5.5}, {3.5, 0.2, 5}};
        const std::vector<Vec3> topAndSide{{5.5, 1.5, 3.3}, {6, 1.3, 3.3}};
        QCOMPARE(teamsSeenAt(bench, floorAndSide), QList({bare, bare}));
        QCOMPARE(percentShown(bench, 0), 0.0);

        throwAt(bench, {3.5, 0, 5.2});
        QCOMPARE(teamsSeenAt(bench, floorAndSide), QList({0, 0}));
        QCOMPARE_GT(percentShown(bench, 0), 0.8);
        QCOMPARE(percentShown(bench, 1), 0.0);

        bench.clickCommand("splat.team1");
        throwAt(bench, {5.8, 1.5, 3.3});
        QCOMPARE(teamsSeenAt(bench, topAndSide), QList({1, 1}));
        QCOMPARE_GT(percentShown(bench, 1), 0.8);
        COMPARE_NEAR(percentShown(bench, 1), 100 * presentIn(bench).ink().shares()[1], 0.1);

        bench.press(Qt::Key_W);
        QCOMPARE(teamsSeenAt(bench, topAndSide), QList({1, bare}));
        bench.press(Qt::Key_W);

        bench.click(bench.find("randomness"), QPoint(8, 8));
        for (const double radius : {0.9, 1.1}) {
            std::vector<Vec3> circle;
            for (int degrees = 0; degrees < 360; degrees += 20) {
                const Vec2 flat = Vec2(3.5, 5.2) + (exact::directionDegrees(degrees) * radius);
                circle.emplace_back(flat.x, std::max(0.0, 5 - flat.y), std::max(5.0, flat.y));
            }
            QCOMPARE(teamsSeenAt(bench, circle), QList<int>(18, radius < 1 ? 0 : bare));
        }

        const QJsonObject exported = bench.exportJson();
        QCOMPARE(exported["hash"].toString().toStdString(),
                 toHex(test::must(finishedRun(bench.document().value()))->hash()));
        QCOMPARE(exported["bombs"].toArray().size(), 2);
        for (int team = 0; team < 2; ++team) {
            QCOMPARE(exported["bombs"][team]["stamps"].toArray().size(), 1);
            COMPARE_NEAR(exported["metrics"]["teamArea"][team].toDouble() / exact::pi, 1, 0.01);
        }
    }

    void theArrowKeysStepTheSeedAndUndoBringsItBack()
    {
        Workbench bench;
        openRoomWithABox(bench);
        bench.enter("throw:seed", "41");
        bench.enter("throw:radius", "1.4");
        throwAt(bench, {7, 0, 6});
        QCOMPARE(documentIn(bench).bombs[0].radius, 1.4);
        auto& stage = bench.find<ArenaStage>();
        const QAbstractItemModel& bursts = *bench.find<BurstTable>().model();
        const auto cell = [&](int column) { return bursts.index(0, column).data().toString().toStdString(); };
        const QImage first = stage.grab().toImage();
        QCOMPARE(cell(BurstTable::SeedColumn), "41");

        bench.press(Qt::Key_Right);
        QCOMPARE(cell(BurstTable::SeedColumn), "42");
        QCOMPARE(cell(BurstTable::HashColumn), toHex(hashOfBurst(makeBurst({}, 42, 1.4))));
        QVERIFY(stage.grab().toImage() != first);
        bench.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(stage.grab().toImage() == first);
    }

    void theNextRadiusIsSavedAndAPresetsComesOffWithUndo()
    {
        Workbench bench;
        openRoomWithABox(bench);
        bench.enter("throw:radius", "0.85");
        bench.press(Qt::CTRL | Qt::Key_S);
        bench.press(Qt::CTRL | Qt::Key_W);
        bench.open(bench.scratchFile("room.splat.json"));
        QCOMPARE(bench.find<NumberField>("throw:radius").number(), 0.85);

        QTest::keyClick(&bench.find("preset"), Qt::Key_Down);
        QVERIFY(bench.message().contains("radius to 0.5 m"));
        bench.press(Qt::CTRL | Qt::Key_Z);
        throwAt(bench, {7, 0, 6});
        QCOMPARE(documentIn(bench).bombs[0].radius, 0.85);
    }

    void everyFeatureSwitchChangesThePicture()
    {
        Workbench bench;
        bench.open("example:splat/twelve-seeds");
        auto& stage = bench.find<ArenaStage>();
        for (const char* feature : {"rim", "ellipses", "droplets", "fingers", "lobes"}) {
            const QImage before = stage.grab().toImage();
            bench.click(bench.find(QString("features.") + feature), QPoint(8, 8));
            QVERIFY2(stage.grab().toImage() != before, feature);
        }
    }

    void thePlotAndTheBurstListMoveThePlayhead()
    {
        Workbench bench;
        bench.clickExample("splat/over-the-edge");
        QTRY_VERIFY_WITH_TIMEOUT(presentIn(bench).stepsTaken() > 0, 60000);
        bench.document().playhead().pause();
        const std::vector<Vec3> firstAndThird{{3.2, 0, 5.1}, {6.9, 0, 5.3}};

        auto& plot = bench.find<TimePlot>();
        bench.click(plot, QPoint(qRound(plot.xAxis->coordToPixel(0.75)), 30));
        QCOMPARE(presentIn(bench).stepsTaken(), 1U);
        QCOMPARE(teamsSeenAt(bench, firstAndThird), QList({0, bare}));

        auto& bursts = bench.find<BurstTable>();
        bench.click(*bursts.viewport(), bursts.visualRect(bursts.model()->index(2, 1)).center());
        QCOMPARE(bench.document().selection(), "bombs.2");
        QCOMPARE(teamsSeenAt(bench, firstAndThird), QList({0, 0}));
        bench.press(Qt::Key_Comma);
        QCOMPARE(presentIn(bench).stepsTaken(), 2U);
    }

    void aLongSeekGivesInputATurnAndStillArrives()
    {
        Document match;
        match.randomness = false;
        for (int bomb = 0; bomb < 9000; ++bomb) {
            match.bombs.edit().push_back({.time = bomb / 4.0, .at = {6, 0, 6}, .radius = 0.1});
        }
        Workbench bench;
        Workspace& workspace = bench.window().workspace();
        workspace.setCurrent(&workspace.add(Value::of(match), {.name = "Long"}));
        bench.settle();
        // Just short of a keyframe, of which there is one every 128 bombs.
        bench.document().playhead().seek(254 / 4.0);
        QCOMPARE_LT(presentIn(bench).stepsTaken(), 255U);
        QTRY_COMPARE(presentIn(bench).stepsTaken(), 255U);
    }

    void draggingOrbitsWithoutThrowingAndTheWheelZoomsAtThePointer()
    {
        Workbench bench;
        openRoomWithABox(bench);
        auto& stage = bench.find<ArenaStage>();
        const Vec3 spot(7.5, 0, 6.5);
        const QPointF usual = stage.toScreen(spot);
        bench.drag(stage, {{300, 300}, {330, 310}, {400, 340}});
        QVERIFY(documentIn(bench).bombs.empty());
        const QPoint turned = stage.toScreen(spot).toPoint();
        QCOMPARE_GT(QLineF(turned, usual).length(), 40.0);
        bench.wheel(stage, turned, 3);
        QCOMPARE_LT(QLineF(stage.toScreen(spot), turned).length(), 1.5);
        throwAt(bench, spot);
        QCOMPARE_LT(glm::distance(documentIn(bench).bombs[0].at, spot), 0.03);
        QCOMPARE(teamsSeenAt(bench, {spot + Vec3(0.3, 0, 0)}), QList({0}));
        bench.press(Qt::Key_0);
        QCOMPARE(stage.toScreen(spot), usual);
    }

    void theInkFollowsAnEditOfTheLevel()
    {
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {7.5, 0, 6.5});
        bench.press(Qt::Key_Escape);
        bench.enter("texelsPerMetre", "32");
        QCOMPARE(teamsSeenAt(bench, {{7.8, 0, 6.5}, {4, 0, 7}}), QList({0, bare}));
        bench.enter("texelsPerMetre", "4096");
        QVERIFY(bench.message().contains("2^30 texels"));
        QCOMPARE(teamsSeenAt(bench, {{7.8, 0, 6.5}}), QList({0}));
    }
};

PLAYBENCH_TEST(SplatWindowTest)

} // namespace playbench::splat

#include "splat_window_test.moc"
