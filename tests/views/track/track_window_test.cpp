#include "core/base/hash.h"
#include "core/catalog/labs.h"
#include "core/track/satellite.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"
#include "tests/views/track/track_workbench.h"
#include "views/common/findings_panel.h"
#include "views/common/theme.h"
#include "views/track/constellation_stage.h"
#include "views/track/star_art.h"
#include "views/track/track_timeline.h"

#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>

namespace playbench::track {

class TrackWindowTest : public QObject {
    Q_OBJECT

    static QString hashOf(const std::vector<Assignment>& changes)
    {
        return QString::fromStdString(
            toHex(test::must(finishedRun(test::example("track/first-orbit", changes)))->hash()));
    }

private Q_SLOTS:
    void playsChangesTheSeedUndoesAndExports()
    {
        Workbench bench;
        bench.clickExample("track/first-orbit");
        const Playhead& playhead = bench.document().playhead();
        QVERIFY(playhead.isPlaying());
        auto& stage = bench.find<ConstellationStage>();
        const QPointF firstCamera = stage.centre();
        QTRY_VERIFY_WITH_TIMEOUT(playhead.time() > 0.4, 60000);
        bench.press(Qt::Key_Space);
        QVERIFY(!playhead.isPlaying());
        QVERIFY(stage.centre() != firstCamera);
        const QPointF satellite =
            stage.toScreen(toPoint(satelliteAt(playbackIn(bench).track(), playhead.time()).position));
        QCOMPARE(stage.grab().toImage().pixelColor(satellite.toPoint()).rgb(), emphasised(theme().yellow, 0.55).rgb());

        const QLabel& hash = bench.find<QLabel>("status:hash");
        const QImage firstPicture = stage.grab().toImage();
        QCOMPARE(hash.text(), "Hash " + hashOf({}));
        bench.enter("seed", "7");
        QCOMPARE(hash.text(), "Hash " + hashOf({{"seed", "7"}}));
        QVERIFY(stage.grab().toImage() != firstPicture);
        QCOMPARE(bench.exportJson()["hash"].toString(), hashOf({{"seed", "7"}}));

        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(bench.find<QLineEdit>("seed").text(), "101");
        QVERIFY(stage.grab().toImage() == firstPicture);
        const QJsonObject exported = bench.exportJson();
        QCOMPARE(exported["hash"].toString(), hashOf({}));
        QCOMPARE(exported["stars"].toArray().size(), 96);
    }

    void panelsShareSelectionAndPlayhead()
    {
        Workbench bench;
        bench.open("example:track/event-horizon");
        const Track& track = playbackIn(bench).track();
        auto& stage = bench.find<ConstellationStage>();
        bench.click(stage, stage.toScreen(toPoint(track.stars()[2].centre)).toPoint());
        QCOMPARE(bench.find<QLabel>("star:name").text(), "Star 2");

        auto& timeline = bench.find<TrackTimeline>();
        const double middleOfTwelve = (track.arrivalTime(12) + track.arrivalTime(13)) / 2;
        bench.click(timeline, QPoint(qRound(timeline.xOf(middleOfTwelve)), 40));
        QCOMPARE(bench.document().selection(), "stars.12");
        COMPARE_NEAR(bench.document().playhead().time(), middleOfTwelve, 0.03);
        QVERIFY(stage.visibleWorld().contains(toPoint(track.stars()[12].centre)));

        bench.press(Qt::Key_Period);
        QCOMPARE(bench.document().playhead().time(), track.arrivalTime(13));
        bench.clickCommand("play.back");
        QCOMPARE(bench.document().playhead().time(), track.arrivalTime(12));
    }

    void theWheelZoomsAtThePointer()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        auto& timeline = bench.find<TrackTimeline>();
        const double under = timeline.timeAt(300);
        const double span = timeline.timeAt(400) - under;
        bench.wheel(timeline, {300, 40}, 3);
        COMPARE_NEAR(timeline.timeAt(300), under, 1e-9);
        QCOMPARE_LT(timeline.timeAt(400) - under, 0.7 * span);

        auto& stage = bench.find<ConstellationStage>();
        const QPointF grabbed = stage.toWorld({100, 100});
        bench.drag(stage, {{100, 100}, {150, 120}, {200, 140}});
        bench.wheel(stage, {200, 140}, -2);
        COMPARE_NEAR(QLineF(stage.toWorld({200, 140}), grabbed).length(), 0, 1e-9);
    }

    void aFindingLeadsToItsStar()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.click(bench.find("layout"));
        bench.press(Qt::Key_Down);
        bench.press(Qt::Key_Return);
        showTab(bench, "Findings");
        auto& findings = bench.find<FindingsPanel>();
        bench.click(*findings.viewport(), findings.visualItemRect(findings.item(0)).center());
        const std::size_t star = playbackIn(bench).constellation().clashes.front().star;
        QCOMPARE(playbackIn(bench).selectedStar(), star);
        QCOMPARE(bench.document().playhead().time(), playbackIn(bench).track().arrivalTime(star));
    }

    void aStarCanBeGivenARest()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        const double end = playbackIn(bench).track().endTime();
        bench.press(Qt::Key_Period);
        bench.enter("star:rest", "5");
        COMPARE_NEAR(playbackIn(bench).track().endTime(), end + 3, 1e-9); // Five beats at 100 BPM.
    }

    void anEndlessTrackGrowsWhileItPlays()
    {
        Workbench bench;
        bench.open("example:track/endless");
        const Star last = playbackIn(bench).track().stars().back();
        bench.press(Qt::Key_End);
        bench.press(Qt::Key_Comma);
        bench.press(Qt::Key_Space);
        QTRY_VERIFY_WITH_TIMEOUT(playbackIn(bench).track().starAt(bench.document().playhead().time()) > 256, 60000);
        QVERIFY(playbackIn(bench).track().stars()[255].centre == last.centre);
    }
};

PLAYBENCH_TEST(TrackWindowTest)

} // namespace playbench::track

#include "track_window_test.moc"
