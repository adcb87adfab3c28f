#include "tests/support/files.h"
#include "tests/views/track/track_workbench.h"
#include "views/common/findings_panel.h"
#include "views/common/time_plot.h"
#include "views/track/constellation_stage.h"
#include "views/track/seed_search_dialog.h"
#include "views/track/star_art.h"

#include <QLabel>

namespace playbench::track {

using Lanes = TrackTimeline::Lanes;

class TrackEditingTest : public QObject {
    Q_OBJECT

    static void clickStar(Workbench& bench, std::size_t star, Qt::KeyboardModifiers modifiers = {})
    {
        auto& stage = bench.find<ConstellationStage>();
        bench.click(stage, stage.toScreen(toPoint(playbackIn(bench).track().stars()[star].centre)).toPoint(),
                    Qt::LeftButton, modifiers);
    }

    static void applyFirstFix(Workbench& bench, const QString& label)
    {
        showTab(bench, "Findings");
        auto& findings = bench.find<FindingsPanel>();
        bench.click(*findings.viewport(), findings.visualItemRect(findings.item(0)).center());
        bench.click(bench.find("fix:" + label));
        bench.settle();
    }

private Q_SLOTS:
    void starsAreChangedCopiedAndDeletedAndAllOfItUndoes()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "stars": 6)");
        const Value original = bench.document().value();
        clickStar(bench, 1);
        bench.clickCommand("star.ring.large");
        bench.press(Qt::Key_S);
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 2.5, 3, 4, 5, 6, 7}));
        clickStar(bench, 2, Qt::ShiftModifier);
        QCOMPARE(bench.find<QLabel>("star:name").text(), "Stars 1–2");
        bench.press(Qt::CTRL | Qt::Key_C);
        bench.press(Qt::CTRL | Qt::Key_V);
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 2.5, 3, 4, 5.5, 6, 7, 8, 9, 10}));
        clickStar(bench, 1);
        bench.press(Qt::Key_Delete);
        bench.press(Qt::Key_I);
        bench.press(Qt::Key_1);
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 2, 2.5, 4, 4.5, 5.5, 6.5, 7.5, 8.5}));
        for (int i = 0; i < 6; ++i) {
            bench.press(Qt::CTRL | Qt::Key_Z);
        }
        QVERIFY(bench.document().value() == original);

        bench.press(Qt::CTRL | Qt::Key_A);
        bench.press(Qt::Key_Delete);
        QCOMPARE(bench.message(), "A track needs at least one star.");
    }

    void draggingAMarkerPinsTheSweep()
    {
        Workbench bench;
        openTrack(bench, steadyBeats());
        clickStar(bench, 0);
        auto& stage = bench.find<ConstellationStage>();
        const Star star = playbackIn(bench).track().stars()[0];
        const auto at = [&](double sweep) {
            return stage.toScreen(toPoint(star.pointAt(sweep / star.sweep))).toPoint();
        };
        bench.drag(stage, {at(star.sweep), at(200), at(265)});
        QCOMPARE(playbackIn(bench).track().stars()[0].sweep, 270);
        QCOMPARE(bench.document().history().count(), 1);
    }

    void aLockedRangeOutlastsAReroll()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.drag(bench.find<TrackTimeline>(),
                   {onTimeline(bench, &Lanes::stars, 8.2), onTimeline(bench, &Lanes::stars, 15.8)});
        bench.clickCommand("star.lock");
        const auto middle = [&] {
            QList<double> beats = hitBeatsIn(bench);
            beats.removeIf([](double beat) { return beat <= 8 || beat > 16; });
            return beats;
        };
        const QList<double> before = hitBeatsIn(bench);
        const QList<double> locked = middle();
        bench.clickCommand("track.reroll");
        QVERIFY(hitBeatsIn(bench) != before);
        QCOMPARE(middle(), locked);
    }

    void hitsAreMovedAddedAndRemovedOnTheTimeline()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "stars": 6)");
        auto& timeline = bench.find<TrackTimeline>();
        const auto at = [&](double beat) { return onTimeline(bench, &Lanes::hits, beat); };
        bench.drag(timeline, {at(2), at(3), at(3.45)});
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 3, 3.5, 4, 5, 6}));
        QCOMPARE(bench.document().history().count(), 1);
        bench.doubleClick(timeline, at(1.55));
        bench.doubleClick(timeline, at(5));
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 1.5, 3, 3.5, 4, 6}));
    }

    void threeTempoChangesUndoOneAtATime()
    {
        Workbench bench;
        openTrack(bench, steadyBeats());
        for (const double beat : {4, 8, 12}) {
            bench.doubleClick(bench.find<TrackTimeline>(), onTimeline(bench, &Lanes::tempo, beat));
        }
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(documentIn(bench).tempoChanges.size(), 2);
        bench.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(documentIn(bench).tempoChanges[2].beat, 12);
    }

    void draggingATempoThroughTheNextLeavesIt()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "tempoChanges": [{"beat": 8, "bpm": 130}])");
        auto& timeline = bench.find<TrackTimeline>();
        const QPoint first = onTimeline(bench, &Lanes::tempo, 1);
        bench.drag(timeline, {first, first - QPoint(0, 30), first - QPoint(0, 60)});
        QCOMPARE(documentIn(bench).bpm, 140);
        QCOMPARE(playbackIn(bench).track().tempo().points().back().bpm, 130);
        bench.drag(timeline, {onTimeline(bench, &Lanes::tempo, 8), onTimeline(bench, &Lanes::tempo, 5)});
        QCOMPARE(documentIn(bench).tempoChanges[0].beat, 5);
    }

    void aQuickFixRemovesItsFinding()
    {
        Workbench bench;
        openTrack(bench, R"("layout": "classic", "bpm": 240, "edits": [{"star": 4, "kind": "split"}])");
        applyFirstFix(bench, "Use the Clean Layout");
        applyFirstFix(bench, "Make It a Normal Star");
        QCOMPARE(bench.document().outcome().findings.size(), 0);
    }

    void aSongIsImportedDoubledRefittedMovedAndFoundAgain()
    {
        Workbench bench;
        openTrack(bench, R"("bpm": 101.5, "stars": 32)");
        const QString song = bench.scratchFile("song.wav");
        bench.chooseFileWhenAsked(song);
        bench.press(Qt::CTRL | Qt::Key_E);
        bench.open(song);
        COMPARE_NEAR(documentIn(bench).bpm, 101.5, 0.02);
        QVERIFY(sessionIn(bench).song.current());
        const double end = playbackIn(bench).track().endTime();
        bench.clickCommand("song.double");
        COMPARE_NEAR(documentIn(bench).bpm, 203, 0.04);
        COMPARE_NEAR(playbackIn(bench).track().endTime(), end, 1e-9);
        bench.enter("song:density", "1");
        bench.clickCommand("song.fit");
        COMPARE_NEAR(playbackIn(bench).track().hits().size(), end, 3);

        const auto hitsAfterBeat8 = [&] {
            QList<double> later = hitBeatsIn(bench);
            later.removeIf([](double beat) { return beat <= 8; });
            return later;
        };
        const QList<double> untouched = hitsAfterBeat8();
        const qsizetype sparse = hitBeatsIn(bench).size();
        bench.drag(bench.find<TrackTimeline>(),
                   {onTimeline(bench, &Lanes::stars, 1.2), onTimeline(bench, &Lanes::stars, 4.8)});
        for (const char* density : {"2", "3"}) {
            bench.enter("song:density", density);
            bench.clickCommand("song.fit");
            QCOMPARE(hitsAfterBeat8(), untouched);
        }
        QCOMPARE_GT(hitBeatsIn(bench).size(), sparse);

        const QString saved = bench.scratchFile("fitted.track.json");
        bench.chooseFileWhenAsked(saved);
        bench.press(Qt::CTRL | Qt::Key_S);
        const QList<double> beats = hitBeatsIn(bench);
        bench.press(Qt::CTRL | Qt::Key_W);
        QVERIFY(QFile::rename(song, bench.scratchFile("moved.wav")));
        bench.open(saved);
        QVERIFY(bench.message().endsWith("song.wav: the song is not there. Has it been moved or renamed?"));
        QCOMPARE(hitBeatsIn(bench), beats);

        bench.chooseFileWhenAsked(test::createFile(bench.scratchFile("cut.wav"),
                                                   test::contentsOf(bench.scratchFile("moved.wav")).first(90000)));
        bench.clickCommand("song.choose");
        QVERIFY(bench.message().contains("cut.wav: the file is cut short"));
        QVERIFY(!bench.document().isModified());
        bench.chooseFileWhenAsked(bench.scratchFile("moved.wav"));
        applyFirstFix(bench, "Find the Song…");
        QVERIFY(sessionIn(bench).song.current());
        QVERIFY(documentIn(bench).song.file.ends_with("moved.wav"));
    }

    void aSeedIsPickedFromTheSearch()
    {
        Workbench bench;
        bench.open("example:track/gravity-well");
        QString chosen;
        bench.whenDialogOpens([&](QDialog& dialog) {
            auto* list = dialog.findChild<QListWidget*>();
            if (QTest::qWaitFor([list] { return list->count() > 1; }, patience)) {
                chosen = list->item(1)->text();
                bench.click(*list->viewport(), list->visualItemRect(list->item(1)).center());
            }
            bench.press(Qt::Key_Return);
        });
        bench.clickCommand("track.searchSeeds");
        const double peak = findField(bench.document().outcome().finished().metrics(), "peakDifficulty")->number();
        QCOMPARE(chosen, QString("Seed %1\nPeak difficulty %2").arg(documentIn(bench).seed).arg(peak, 0, 'f', 2));
    }

    void thePlotsShowTheTrackWhateverTheRate()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "tempoChanges": [{"beat": 64, "bpm": 180}])");
        auto& plot = bench.find<TimePlot>();
        bench.document().playhead().setRate(0.25);
        bench.enter("seed", "2");
        // A plain tap on every beat is an effort of 1.
        const auto difficulty = plot.graph(0)->data();
        COMPARE_NEAR(difficulty->findBegin(31)->value, 2, 0.01);
        COMPARE_NEAR((difficulty->constEnd() - 1)->value, 3, 0.01);
        bench.click(plot, QPoint(qRound(plot.xAxis->coordToPixel(40)), plot.height() / 3));
        COMPARE_NEAR(bench.document().playhead().time(), 40, 0.3);
    }

    void aStarThatGrowsOverALockedOneSaysSo()
    {
        Workbench bench;
        openTrack(bench, R"("stars": 3, "locks": [{"beat": 0, "ring": "small"}, {"beat": 0.5, "ring": "small"},
                                                  {"beat": 1, "ring": "small"}])");
        bench.press(Qt::Key_G);
        QCOMPARE(bench.message(), "");
        bench.press(Qt::Key_S);
        QCOMPARE(documentIn(bench).locks.size(), 2U);
        QVERIFY(bench.message().startsWith("The star grew over 1 of those after it"));
    }

    void aClickElsewhereTakesTheKeysFromAField()
    {
        Workbench bench;
        openTrack(bench, steadyBeats());
        bench.enter("bpm", "100");
        bench.click(bench.find<TrackTimeline>(), onTimeline(bench, &Lanes::stars, 2.5));
        bench.press(Qt::Key_G);
        QCOMPARE(playbackIn(bench).track().stars()[playbackIn(bench).selectedStar().value()].kind, Kind::Gravity);

        bench.drag(bench.find("bpm"), {{20, 8}, {70, 8}});
        bench.press(Qt::Key_M);
        QCOMPARE_GT(sessionIn(bench).sound.mix().volumes.metronome, 0);

        bench.enter("bpm", "120");
        bench.clickCommand("track.metronome");
        bench.press(Qt::Key_A);
        QCOMPARE(sessionIn(bench).playtest.mode(), Playtest::Mode::Autoplay);
    }
};

PLAYBENCH_TEST(TrackEditingTest)

} // namespace playbench::track

#include "track_editing_test.moc"
