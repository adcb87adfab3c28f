#include "tests/views/track/track_workbench.h"
#include "views/track/input_latency.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>

namespace playbench::track {

class TrackPlaytestTest : public QObject {
    Q_OBJECT

    /// Sends the button once playing has passed `time`, stamped as if the window had been busy since then.
    void useButtonAt(Workbench& bench, double time, QEvent::Type type, int key = Qt::Key_J)
    {
        const Playhead& playhead = bench.document().playhead();
        QVERIFY(QTest::qWaitFor([&] { return playhead.liveTime() >= time; }, patience));
        sendKey(type, key, playhead.liveTime() - time);
    }

    void sendKey(QEvent::Type type, int key, double secondsAgo)
    {
        // This clock runs ahead of Qt Test's own, so that it is the one that the window learns.
        constexpr qint64 start = 1'000'000'000;
        QKeyEvent event(type, key, {});
        event.setTimestamp(start + m_clock.elapsed() - qRound(secondsAgo * 1000));
        QApplication::sendEvent(QApplication::focusWidget(), &event);
    }

    /// An ordinary key event, which arrives at once.
    void startWith(Workbench& bench, Qt::Key shortcut)
    {
        bench.press(shortcut);
        sendKey(QEvent::KeyRelease, shortcut, 0);
    }

    QElapsedTimer m_clock;

private Q_SLOTS:
    void init()
    {
        m_clock.start();
        setInputLatency(0);
    }

    void aPressIsJudgedByItsOwnTime()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "stars": 3, "bpm": 60)");
        startWith(bench, Qt::Key_P);
        const Playtest& playtest = sessionIn(bench).playtest;
        QCOMPARE_GT(playtest.countIn(), 0);
        QVERIFY(sessionIn(bench).sound.isSilent());

        // The window hangs from before the first hit until long after its windows have closed.
        const Playhead& playhead = bench.document().playhead();
        QVERIFY(QTest::qWaitFor([&] { return playhead.time() > 0.7; }, patience));
        QTest::qSleep(600);
        sendKey(QEvent::KeyPress, Qt::Key_J, playhead.liveTime() - 1);
        useButtonAt(bench, 2.07, QEvent::KeyPress, u'ㄹ');
        QVERIFY(QTest::qWaitFor([&] { return playtest.mode() == Playtest::Mode::Off; }, patience));
        QCOMPARE(playtest.results().score.grades, (std::array{1, 1, 0, 1}));
        COMPARE_NEAR(playtest.results().errors[0], 0, 20);
        COMPARE_NEAR(playtest.results().errors[1], 70, 20);
        QVERIFY(bench.find<QLabel>("playtest:summary").text().endsWith("1 perfect, 1 great, 0 good, 1 missed"));

        bench.click(bench.find("playtest:centre"));
        COMPARE_NEAR(inputLatency(), 70, 20);
        QVERIFY(!bench.document().isModified());
        bench.press(Qt::Key_Home);
        startWith(bench, Qt::Key_Space);
        useButtonAt(bench, 1 + (inputLatency() / 1000), QEvent::KeyPress);
        COMPARE_NEAR(playtest.results().errors.at(0), 0, 20);
    }

    void autoplayIsPerfectFromInsideAHoldOfAnEndlessTrack()
    {
        Workbench bench;
        openTrack(
            bench,
            R"("endless": true, "stars": 4, "bpm": 280, "judge": {"feverCombo": 5}, "edits": [{"star": 0, "ring": "medium", "kind": "blackHole"}])");
        for (int i = 0; i < 3; ++i) {
            bench.press(Qt::Key_Right);
        }
        bench.press(Qt::Key_A);
        const Score& score = sessionIn(bench).playtest.results().score;
        QVERIFY(QTest::qWaitFor([&] { return score.grades[0] > 8; }, patience));
        QCOMPARE(score.accuracy(), 1);
        QVERIFY(score.fever);
        bench.press(Qt::Key_Escape);
        QCOMPARE(sessionIn(bench).playtest.mode(), Playtest::Mode::Off);
    }

    void theMetronomeLeavesAPlaytestGoingButAnEditEndsIt()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "stars": 900, "bpm": 280)");
        bench.press(Qt::Key_A);
        bench.press(Qt::Key_M);
        QCOMPARE_GT(sessionIn(bench).sound.mix().volumes.metronome, 0);
        QVERIFY(!bench.document().isModified());
        bench.document().set("volumes.metronome", "0.3");
        bench.settle();
        QCOMPARE(sessionIn(bench).sound.mix().volumes.metronome, 0.3);
        bench.document().history().undo();
        bench.settle();
        QCOMPARE(sessionIn(bench).sound.mix().volumes.metronome, 0);
        bench.document().history().redo();
        bench.settle();
        bench.press(Qt::Key_M);
        QCOMPARE(sessionIn(bench).sound.mix().volumes.metronome, 0);
        const Playtest& playtest = sessionIn(bench).playtest;
        QCOMPARE(playtest.mode(), Playtest::Mode::Autoplay);
        QVERIFY(QTest::qWaitFor([&] { return playtest.results().score.grades[0] > 1; }, patience));
        bench.enter("seed", "5");
        QCOMPARE(playtest.mode(), Playtest::Mode::Off);
    }

    void aRhythmIsTappedInPastTheEnd()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "stars": 3)");
        startWith(bench, Qt::Key_T);
        for (const auto& [down, up] : {std::pair(0.77, 0.8), {0.98, 1.05}, {2.02, 2.51}}) {
            useButtonAt(bench, down, QEvent::KeyPress);
            useButtonAt(bench, up, QEvent::KeyRelease);
        }
        bench.press(Qt::Key_Space);
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 1.5, 2, 4, 5}));
        QCOMPARE(playbackIn(bench).track().stars().back().kind, Kind::BlackHole);
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(hitBeatsIn(bench), QList<double>({1, 2, 3}));
    }

    void aLoopGoesRound()
    {
        Workbench bench;
        openTrack(bench, steadyBeats());
        for (const Qt::Key key :
             {Qt::Key_Right, Qt::Key_BracketLeft, Qt::Key_Right, Qt::Key_BracketRight, Qt::Key_Space}) {
            bench.press(key);
        }
        const Playhead& playhead = bench.document().playhead();
        int rounds = 0;
        const QObject listener;
        connect(&playhead, &Playhead::looped, &listener, [&] { ++rounds; });
        QVERIFY(QTest::qWaitFor([&] { return rounds >= 3; }, patience));
        COMPARE_NEAR(playhead.time(), 0.375, 0.125);
    }

    void calibrationKeepsTheLatency()
    {
        Workbench bench;
        openTrack(bench, steadyBeats());
        showTab(bench, "Playtest");
        QString shown;
        bench.whenDialogOpens([&](QDialog& dialog) {
            for (int i = 0; i < 8; ++i) {
                sendKey(QEvent::KeyPress, Qt::Key_F, 0);
            }
            shown = dialog.findChild<QLabel*>("calibration:progress")->text();
            bench.press(Qt::Key_Return);
        });
        bench.clickCommand("track.calibrate");
        QCOMPARE(shown, QString("Your latency is %1 ms, from 8 presses.").arg(inputLatency()));
        QCOMPARE(bench.find<QLineEdit>("playtest:latency").text().toDouble(), inputLatency());
    }

    void cleanupTestCase() { setInputLatency(0); }
};

PLAYBENCH_TEST(TrackPlaytestTest)

} // namespace playbench::track

#include "track_playtest_test.moc"
