#include "core/base/json_writer.h"
#include "core/track/track_document.h"
#include "tests/app/gui/saved_track.h"
#include "tests/support/files.h"

#include <QProcess>
#include <QRandomGenerator>

#include <iostream>

namespace playbench::test {

/// Kills a window, in a process of its own, while it edits and saves. PLAYBENCH_KILLS says how often.
class KillTest : public QObject {
    Q_OBJECT

    /// What the victim said before it died. Every edit gives the next seed.
    struct LastWords {
        int saved = 0;
        int begun = 0;
        std::map<int, qint64> editTimes;
    };

    /// Large, so that a good share of the time goes to writing.
    static Value longTrack(int seed)
    {
        track::Document document;
        document.seed = static_cast<std::uint32_t>(seed);
        document.stars = 3000;
        for (int star = 0; star < document.stars; ++star) {
            document.edits.edit().push_back({.star = star, .ring = track::Ring::Medium});
        }
        return Value::of(document);
    }

    static void say(const char* what, int seed)
    {
        std::cerr << "victim " << what << ' ' << seed << ' ' << QDateTime::currentMSecsSinceEpoch() << '\n';
    }

    static LastWords parse(const QByteArray& output)
    {
        LastWords words;
        for (const QByteArray& line : output.split('\n')) {
            const QByteArrayList parts = line.split(' ');
            if (parts.size() == 4 && parts[0] == "victim") {
                const int seed = parts[2].toInt();
                words.saved = parts[1] == "saved" ? seed : words.saved;
                words.begun = parts[1] == "editing" ? seed : words.begun;
                words.editTimes.emplace(seed, parts[3].toLongLong());
            }
        }
        return words;
    }

private Q_SLOTS:
    /// Edits a file and an untitled document in turn, and saves the file now and then, until it is killed.
    void beTheVictim()
    {
        const QString path = qEnvironmentVariable("PLAYBENCH_VICTIM_FILE");
        if (path.isEmpty()) {
            return;
        }
        const int savingOdds = qEnvironmentVariableIntValue("PLAYBENCH_VICTIM_ODDS");
        Workbench bench(Workbench::Start::Again);
        bench.open(path);
        bench.press(Qt::CTRL | Qt::Key_1);
        bench.waitForRecoveryCopies();
        for (int seed = 1; seed < 100'000; ++seed) {
            say("editing", seed);
            for (const auto& document : bench.window().workspace().all()) {
                document->set("seed", std::to_string(seed));
            }
            if (QRandomGenerator::global()->bounded(savingOdds) == 0) {
                bench.window().workspace().setCurrent(bench.window().workspace().all().front().get());
                QTest::keyClick(bench.window().windowHandle(), Qt::Key_S, Qt::ControlModifier);
                say("saved", seed);
            } else {
                QTest::qWait(40);
            }
        }
    }

    void everyFileIsWholeAndRecoveryOffersTheRest()
    {
        const int kills = qEnvironmentVariable("PLAYBENCH_KILLS", "3").toInt();
        QRandomGenerator random(1);
        qint64 mostLost = 0;
        for (int kill = 0; kill < kills; ++kill) {
            const QTemporaryDir folder;
            const QString path = folder.filePath("long.track.json");
            must(saveDocument(longTrack(0), path.toStdString()));

            QProcess victim;
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("PLAYBENCH_VICTIM_FILE", path);
            environment.insert("PLAYBENCH_VICTIM_ODDS", QString::number(std::array{1, 4, 40}[kill % 3]));
            environment.insert("QT_QPA_PLATFORM", "offscreen");
            victim.setProcessEnvironment(environment);
            victim.setReadChannel(QProcess::StandardError);
            victim.start(QCoreApplication::applicationFilePath(), {"kill_test", "beTheVictim"});
            QByteArray output;
            while (parse(output).begun == 0) {
                QVERIFY2(victim.waitForReadyRead(120'000), output);
                output += victim.readAll();
            }
            QTest::qWait(random.bounded(kill % 10 == 2 ? 5000 : 1200));
            QCOMPARE(victim.state(), QProcess::Running);
            const qint64 timeOfDeath = QDateTime::currentMSecsSinceEpoch();
            victim.kill();
            QVERIFY(victim.waitForFinished());
            const LastWords words = parse(output + victim.readAll());

            const int onDisk = static_cast<int>(seedIn(path));
            QCOMPARE(contentsOf(path).toStdString(), toJson(longTrack(onDisk)));
            QVERIFY(words.saved <= onDisk && onDisk <= words.begun);

            int newestOfFile = onDisk;
            std::optional<int> newestUntitled;
            for (const auto& abandoned : RecoveryFolder::takeAbandoned()) {
                for (const RecoveryCopy& copy : abandoned->copies()) {
                    const int seed = static_cast<int>(seedIn(copy.file));
                    if (copy.path == path) {
                        QCOMPARE(contentsOf(copy.file).toStdString(), toJson(longTrack(seed)));
                        newestOfFile = std::max(newestOfFile, seed);
                    } else {
                        QCOMPARE(copy.name, "Untitled Track");
                        newestUntitled = seed <= words.begun ? seed : 0;
                    }
                    copy.remove();
                }
            }
            QVERIFY(newestUntitled.has_value());
            if (const auto lost = words.editTimes.upper_bound(std::min(newestOfFile, *newestUntitled));
                lost != words.editTimes.end()) {
                mostLost = std::max(mostLost, timeOfDeath - lost->second);
            }
        }
        qInfo("%d kills; the oldest lost edit was %lld ms old", kills, mostLost);
    }
};

PLAYBENCH_TEST(KillTest)

} // namespace playbench::test

#include "kill_test.moc"
