#include "tests/core/splat_formats/models.h"
#include "tests/views/splat/splat_window.h"
#include "views/common/canvas.h"
#include "views/common/plot.h"
#include "views/splat/study/tile_grid.h"

#include <QQuickItem>

namespace playbench::splat {
namespace {

void showStudy(Workbench& bench, int index)
{
    auto& tabs = bench.find<QTabBar>("studies");
    bench.click(tabs, tabs.tabRect(index).center());
}

void showSideTab(Workbench& bench, const QString& title)
{
    for (QTabBar* tabs : bench.page().findChildren<QTabBar*>()) {
        for (int index = 0; index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title) {
                bench.click(*tabs, tabs->tabRect(index).center());
            }
        }
    }
}

void dragGrip(Workbench& bench, Handles::Grip::Kind kind, Vec3 direction, Vec3 shift)
{
    auto& stage = bench.find<ArenaStage>();
    for (const Handles::Grip& grip : stage.handles().grips(stage.size())) {
        if (grip.kind == kind && grip.direction == direction) {
            const auto at = [&](double share) { return stage.toScreen(grip.at + (shift * share)).toPoint(); };
            bench.drag(stage, {at(0), at(0.5), at(1)});
        }
    }
}

} // namespace

class SplatEditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { QTest::failOnWarning(QRegularExpression("qrc:|[Ss]hader")); }

    void handlesMoveAndResizeInOneUndoStepEach()
    {
        using Kind = Handles::Grip::Kind;
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {7.5, 0, 6.5});
        auto& stage = bench.find<ArenaStage>();
        bench.clickCommand("splat.tool.edit");
        bench.click(stage, stage.toScreen({3, 1.5, 3}).toPoint());
        QCOMPARE(bench.document().selection(), "boxes.0");
        dragGrip(bench, Kind::Move, {1, 0, 0}, {1, 0, 0});
        dragGrip(bench, Kind::Resize, {0, 0, 1}, {0, 0, 1});
        QCOMPARE(documentIn(bench).boxes[0], (Box{{3, 0, 2}, {7, 1.5, 6}}));
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(documentIn(bench).boxes[0], (Box{{3, 0, 2}, {7, 1.5, 5}}));

        bench.click(stage, stage.toScreen({7.5, 0, 6.5}).toPoint());
        QCOMPARE(bench.document().selection(), "bombs.0");
        dragGrip(bench, Kind::Resize, {-1, 0, 0}, {-0.5, 0, 0});
        dragGrip(bench, Kind::Slide, Vec3(0), {-2.5, 1.5, -3});
        QCOMPARE(documentIn(bench).bombs[0].radius, 1.5);
        QCOMPARE(teamsSeenAt(bench, {{5.4, 1.5, 3.8}, {7.5, 0, 6.5}}), QList({0, bare}));
    }

    void aDroppedModelBecomesAPropThatInkClimbs()
    {
        Workbench bench;
        openRoomWithABox(bench);
        auto& stage = bench.find<ArenaStage>();
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(test::createFile(bench.scratchFile("crate.obj"), cubeObj()))});
        const QPoint at = stage.mapTo(&bench.window(), stage.toScreen({7.5, 0, 6}).toPoint());
        QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(bench.window().windowHandle(), &enter);
        QApplication::sendEvent(bench.window().windowHandle(), &drop);
        bench.settle();
        QCOMPARE(bench.document().selection(), "meshes.0");
        QVERIFY(bench.message().contains("12 triangles"));

        bench.clickCommand("splat.tool.throw");
        throwAt(bench, {7.5, 0, 6.7});
        QCOMPARE(teamsSeenAt(bench, {{7.5, 0.2, 6.5}}), QList({0}));
        bench.hover(stage, stage.toScreen({7.5, 0, 6.8}).toPoint());
        QCOMPARE(rootIn(bench)->property("underfoot"), "Underfoot: Orange 100.0%");
        bench.hover(bench.find("preset"), {5, 5});
        QCOMPARE(rootIn(bench)->property("underfoot"), "");
        bench.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(test::contentsOf(bench.scratchFile("room.splat.json")).contains("\"file\": \"crate.obj\""));
    }

    void propsFromTheMenuStandSideBySideAndOneInTheAirIsSetDown()
    {
        Workbench bench;
        bench.open(test::createFile(bench.scratchFile("yard.splat.json"), "{}"));
        for (int prop = 0; prop < 2; ++prop) {
            bench.chooseFileWhenAsked(test::createFile(bench.scratchFile("crate.obj"), cubeObj(2)));
            bench.page().commands().find("splat.prop")->trigger();
            bench.settle();
        }
        QCOMPARE(presentIn(bench).level().paintableArea(), 288 + (2 * 16));
        QCOMPARE(documentIn(bench).meshes[1].at.y, 0);
        for (const char* height : {"5", "-1"}) {
            bench.enter("meshes.1.at.1", height);
            bench.page().setFocus();
            bench.press(Qt::Key_G);
            COMPARE_NEAR(documentIn(bench).meshes[1].at.y, 0, 0.002);
        }
    }

    void aModelIsReadAgainWhenItComesOrChanges()
    {
        Workbench bench;
        bench.open(test::createFile(bench.scratchFile("yard.splat.json"),
                                    "{\"meshes\": [{\"file\": \"crate.obj\", \"at\": [2, 0, 2]}]}"));
        test::createFile(bench.scratchFile("crate.obj"), cubeObj());
        QTRY_VERIFY_WITH_TIMEOUT(bench.page().view() != nullptr, 60'000);
        QCOMPARE(presentIn(bench).level().paintableArea(), 288 + 4);
        test::createFile(bench.scratchFile("crate.obj"), cubeObj(1.5));
        QTRY_COMPARE_WITH_TIMEOUT(presentIn(bench).level().paintableArea(), 288 + 9, 60'000);
        QVERIFY(!bench.document().isModified());
    }

    void movedModelsAreFoundAgainTogether()
    {
        Workbench bench;
        QVERIFY(QDir().mkpath(bench.scratchFile("new")));
        test::createFile(bench.scratchFile("new/crate.obj"), cubeObj());
        test::createFile(bench.scratchFile("new/chest.obj"), cubeObj());
        bench.open(test::createFile(bench.scratchFile("yard.splat.json"),
                                    "{\"meshes\": [{\"file\": \"old/crate.obj\", \"at\": [2, 0, 2]},"
                                    "{\"file\": \"old/chest.obj\", \"at\": [6, 0, 6]}]}"));
        QVERIFY(bench.message().contains("old/crate.obj"));
        bench.chooseFileWhenAsked(bench.scratchFile("new/crate.obj"));
        bench.click(bench.find("relink"));
        QTRY_VERIFY(bench.page().view() != nullptr);
        QCOMPARE(presentIn(bench).level().paintableArea(), 144 + 144 + (2 * 4));
        bench.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(test::contentsOf(bench.scratchFile("yard.splat.json")).contains("\"file\": \"new/chest.obj\""));
    }

    void aStampChosenInTheAnatomyShowsInTheTableAndTheArena()
    {
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {5.8, 1.5, 4.8});
        const QImage plain = bench.find<ArenaStage>().grab().toImage();
        const std::vector<Stamp> stamps = makeBurst({}, 1, 1);
        const Stamp& farthest = *std::ranges::max_element(stamps, {}, &Stamp::distance);
        showSideTab(bench, "Stamps");
        showStudy(bench, 1);
        QCOMPARE(bench.find<Plot>("shapeLaw").graph(1)->dataCount(),
                 std::ranges::count(stamps, Part::Droplet, &Stamp::part));
        auto& anatomy = bench.find<Canvas>("anatomy");
        const double angle = qDegreesToRadians(farthest.angle);
        bench.click(anatomy, anatomy.toScreen(QPointF(std::cos(angle), std::sin(angle)) * farthest.distance).toPoint());
        QCOMPARE(bench.find<QTreeWidget>("stamps").currentIndex().row(), &farthest - stamps.data());
        showStudy(bench, 0);
        QTRY_VERIFY(bench.find<ArenaStage>().grab().toImage() != plain);
    }

    void theGalleryAndTheComparisonChangeTheBomb()
    {
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {5.8, 1.5, 4.8});
        showStudy(bench, 2);
        bench.click(bench.find("laterSeeds"));
        auto& gallery = bench.find<TileGrid>("seeds");
        bench.click(gallery, gallery.rectOf(3).center());
        QCOMPARE(documentIn(bench).seedOfBomb(0), 18U);
        QVERIFY(gallery.tiles()[3].isCurrent);

        showStudy(bench, 3);
        auto& comparison = bench.find<TileGrid>("comparison");
        QVERIFY(comparison.tiles()[0].isCurrent && comparison.tiles()[0].picture != comparison.tiles()[1].picture);
        bench.click(comparison, comparison.rectOf(1).center());
        QCOMPARE(documentIn(bench).placement, Placement::Ray);
    }

    void theSurfacesFollowAnEdit()
    {
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {7, 0, 6});
        showStudy(bench, 5);
        const QImage splashed = bench.find("surfaces").grab().toImage();
        bench.press(Qt::Key_R);
        QTRY_VERIFY(bench.find("surfaces").grab().toImage() != splashed);
    }

    void equalAreaNarrowsTheHistogram()
    {
        Workbench bench;
        openRoomWithABox(bench);
        showStudy(bench, 4);
        const auto tallestBar = [&] { return bench.find<Plot>("fairness").yAxis->range().upper; };
        QCOMPARE_LT(tallestBar(), 200.0);
        bench.click(*bench.find<Plot>("fairness").parentWidget()->findChild<QCheckBox*>(), QPoint(8, 8));
        bench.settle();
        QCOMPARE_GT(tallestBar(), 1000.0);
        QVERIFY(bench.find<QLabel>("fairnessSummary").text().contains("3.14 m²"));
        bench.enter("fairness:radius", "0.5");
        QVERIFY(bench.find<QLabel>("fairnessSummary").text().contains("0.785 m²"));
        bench.enter("fairness:radius", "0.25");
        QVERIFY(bench.find<QLabel>("fairnessSummary").text().endsWith("raise Ink density to 256."));
        bench.enter("texelsPerMetre", "256");
        QVERIFY(bench.find<QLabel>("fairnessSummary").text().endsWith("% more."));
    }

    void makingTheNextBombFairKeepsItsAverage()
    {
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {7, 0, 6});
        bench.enter("throw:radius", "0.5");
        showStudy(bench, 4);
        const auto average = [&] { return bench.find<QLabel>("fairnessSummary").text().section(' ', 3, 3).toDouble(); };
        const double before = average();
        QVERIFY(before > 0.5 && before < 0.65);
        bench.click(bench.find("fairness:equalise"));
        COMPARE_NEAR(documentIn(bench).bombs[0].radius, 2 * documentIn(bench).nextRadius.value_or(0), 0.0011);
        QVERIFY(documentIn(bench).equalArea);
        QCOMPARE_LT(std::abs(average() - before), 0.01);
    }

    void botsPlayAndDecalsAreMeasured()
    {
        Workbench bench;
        openRoomWithABox(bench);
        bench.enter("throw:radius", "2");
        bench.clickCommand("splat.bots");
        QTRY_VERIFY_WITH_TIMEOUT(presentIn(bench).stepsTaken() > 1, 60000);
        QCOMPARE_GT(documentIn(bench).bombs.size(), 30U);
        showSideTab(bench, "Decals");
        bench.click(bench.find("measureDecals"));
        QTRY_COMPARE_WITH_TIMEOUT(bench.find<Plot>("frameCosts").graph(1)->dataCount(), 9, 200'000);

        bench.press(Qt::CTRL | Qt::Key_Z);
        throwAt(bench, {4, 0, 5.2});
        const std::vector<Vec3> floorAndSide{{4, 0, 5.6}, {4, 0.5, 5}};
        QCOMPARE(teamsSeenAt(bench, floorAndSide), QList({0, 0}));
        bench.click(bench.find("decals"), QPoint(8, 8));
        QTRY_COMPARE(teamsSeenAt(bench, floorAndSide), QList({0, bare}));
    }
};

PLAYBENCH_TEST(SplatEditorTest)

} // namespace playbench::splat

#include "splat_editor_test.moc"
