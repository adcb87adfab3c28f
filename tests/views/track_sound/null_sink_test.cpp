#include "tests/views/track/track_workbench.h"
#include "views/track/input_latency.h"

#include <QFileInfo>
#include <QProcess>

namespace playbench::track {

/// Plays through a real PulseAudio server whose only output is a null sink, and records that sink.
class NullSinkTest : public QObject {
    Q_OBJECT

    static constexpr double sampleRate = 48000;

    struct Recording {
        /// In seconds of the recording, at which sounds start.
        QList<double> starts;
        /// For each piece as it arrived: the playhead's time, and the length of the recording by then.
        QList<std::pair<double, double>> arrivals;
    };

    /// Presses Space, and listens until so many sounds have started.
    static Recording record(Workbench& bench, qsizetype sounds)
    {
        Recording recording;
        qint64 frames = 0;
        qint64 lastLoud = 0;
        QProcess recorder;
        connect(&recorder, &QProcess::readyReadStandardOutput, &recorder, [&] {
            const double now = bench.document().playhead().liveTime();
            const QByteArray bytes = recorder.read(recorder.bytesAvailable() / 4 * 4);
            for (qsizetype i = 0; i < bytes.size(); i += 4, ++frames) {
                const bool isLoud = bytes[i] != 0 || bytes[i + 1] != 0;
                if (isLoud && frames - std::exchange(lastLoud, frames) > 200) {
                    recording.starts.append(frames / sampleRate);
                }
            }
            if (!recording.starts.empty()) {
                recording.arrivals.append({now, frames / sampleRate});
            }
        });
        recorder.start("parec",
                       {"--device=null.monitor", "--format=s16le", "--rate=48000", "--channels=2", "--latency-msec=5"});
        if (QTest::qWaitFor([&] { return frames > 1000; }, patience)) {
            bench.press(Qt::Key_Space);
            static_cast<void>(QTest::qWaitFor([&] { return recording.starts.size() >= sounds; }, patience));
            bench.press(Qt::Key_Space);
        }
        recorder.disconnect();
        recorder.terminate();
        recorder.waitForFinished();
        return recording;
    }

    QProcess m_server;

private Q_SLOTS:
    void initTestCase()
    {
        const QString socket = qEnvironmentVariable("PULSE_SERVER").section(':', 1);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR"}) {
            environment.insert(name, QFileInfo(socket).path());
        }
        // It must not announce itself on the desktop's bus.
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        m_server.setProcessEnvironment(environment);
        m_server.start("pulseaudio", {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                                      "module-null-sink rate=48000 format=s16le", "-L",
                                      "module-native-protocol-unix auth-anonymous=1 socket=" + socket});
        QVERIFY(QTest::qWaitFor([&] { return QFileInfo::exists(socket); }, patience));
    }

    void whatIsHeardKeepsTimeWithThePlayhead_data()
    {
        QTest::addColumn<double>("rate");
        QTest::newRow("full speed") << 1.0;
        QTest::newRow("half speed") << 0.5;
    }

    void whatIsHeardKeepsTimeWithThePlayhead()
    {
        QFETCH(double, rate);
        Workbench bench;
        openTrack(bench, R"("bpm": 201.7, "tempoChanges": [{"beat": 5, "bpm": 280}], "volumes": {"music": 0})");
        bench.document().playhead().setRate(rate);
        const Recording recording = record(bench, 12);
        const auto hits = playbackIn(bench).track().hits();
        QCOMPARE_GE(recording.starts.size(), 12);
        const double songStart = recording.starts[0] - (hits[0].time / rate);
        for (qsizetype i = 0; i < 12; ++i) {
            COMPARE_NEAR(recording.starts[i] - songStart, hits[i].time / rate, 1 / sampleRate);
        }

        std::vector<double> leads;
        for (const auto& [playhead, recorded] : recording.arrivals) {
            leads.push_back((playhead / rate) - (recorded - songStart));
        }
        qInfo("the playhead is %.1f ms ahead of the recording", 1000 * medianOf(leads));
        COMPARE_NEAR(medianOf(leads), 0, 0.02);
    }

    void aLoopHasNoSeam()
    {
        Workbench bench;
        openTrack(bench, steadyBeats() + R"(, "bpm": 211, "volumes": {"music": 0})");
        playbackIn(bench).loopBetween(60.0 / 211, 3 * 60.0 / 211);
        const Recording recording = record(bench, 9);
        QCOMPARE_GE(recording.starts.size(), 9);
        for (qsizetype i = 0; i < 9; ++i) {
            COMPARE_NEAR(recording.starts[i] - recording.starts[0], i * 60.0 / 211, 1 / sampleRate);
        }
    }

    void playingGoesOnWhenTheDeviceIsLost()
    {
        Workbench bench;
        openTrack(bench, steadyBeats());
        bench.press(Qt::Key_Space);
        const Playhead& playhead = bench.document().playhead();
        QVERIFY(QTest::qWaitFor([&] { return playhead.time() > 0.2; }, patience));
        QVERIFY(!sessionIn(bench).sound.isSilent());
        cleanupTestCase();
        const double lost = playhead.time();
        QVERIFY(QTest::qWaitFor([&] { return playhead.time() > lost + 1; }, patience));
        QVERIFY(sessionIn(bench).sound.isSilent());
    }

    void cleanupTestCase()
    {
        m_server.terminate();
        m_server.waitForFinished();
    }
};

PLAYBENCH_TEST(NullSinkTest)

} // namespace playbench::track

#include "null_sink_test.moc"
