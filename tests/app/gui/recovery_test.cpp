#include "tests/app/gui/saved_track.h"
#include "tests/support/files.h"

#include <QStandardPaths>

namespace playbench::test {

class RecoveryTest : public QObject {
    Q_OBJECT

    static qsizetype abandonedCopies()
    {
        qsizetype count = 0;
        for (const auto& folder : RecoveryFolder::takeAbandoned()) {
            count += folder->copies().size();
        }
        return count;
    }

    static void crashWithUnsavedSeed(const QString& path)
    {
        Workbench bench;
        openSavedTrack(bench, path);
        bench.enter("seed", "5");
        bench.waitForRecoveryCopies();
    }

private Q_SLOTS:
    void modifiedAndUntitledDocumentsComeBackEvenAfterASecondCrash()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("악보.track.json");
        {
            Workbench bench;
            openSavedTrack(bench, path);
            bench.enter("seed", "5");
            bench.open("example:track/twin-light");
            bench.press(Qt::CTRL | Qt::Key_3);
            bench.press(Qt::CTRL | Qt::Key_1);
            bench.enter("seed", "6");
            bench.waitForRecoveryCopies();
        }
        for (int crash = 0; crash < 2; ++crash) {
            Workbench bench(Workbench::Start::Again);
            const auto offer = answerWithKey(bench, Qt::Key_Return);
            bench.resume();
            QCOMPARE(offer->count("•"), 3);
            QVERIFY(offer->contains("악보.track.json") && offer->contains("Untitled CQB"));
            const auto& documents = bench.window().workspace().all();
            QCOMPARE(documents[0]->path(), path);
            QCOMPARE(seedOf(*documents[0]), 5);
            QCOMPARE(seedOf(*documents[2]), 6);
            QVERIFY(documents[0]->isModified() && documents[1]->isModified() && documents[2]->isModified());
            QCOMPARE(seedIn(path), 101);
            bench.waitForRecoveryCopies();
        }
    }

    void undoAfterRecoveryGivesTheFile()
    {
        const QTemporaryDir folder;
        crashWithUnsavedSeed(folder.filePath("a.track.json"));
        Workbench bench(Workbench::Start::Again);
        answerWithKey(bench, Qt::Key_Return);
        bench.resume();
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(seedOf(bench.document()), 101);
        QVERIFY(!bench.document().isModified());
    }

    void aFileThatIsNewerThanItsCopyIsNotReplacedUnasked()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.track.json");
        crashWithUnsavedSeed(path);
        saveTrackWithSeed(path, 77);
        Workbench bench(Workbench::Start::Again);
        std::shared_ptr<QString> second;
        bench.whenDialogOpens([&](QDialog& offer) {
            second = answerWithKey(bench, Qt::Key_Escape);
            QTest::keyClick(offer.windowHandle(), Qt::Key_Return);
        });
        bench.resume();
        QTRY_VERIFY_WITH_TIMEOUT(second->contains("has changed on disk"), 60'000);
        QCOMPARE(seedOf(bench.document()), 5);
    }

    void escapeKeepsTheCopiesAndDiscardRemovesThem()
    {
        const QTemporaryDir folder;
        crashWithUnsavedSeed(folder.filePath("a.track.json"));
        for (const auto& [key, left] : {std::pair{QKeyCombination(Qt::Key_Escape), 1}, {Qt::ALT | Qt::Key_D, 0}}) {
            Workbench bench(Workbench::Start::Again);
            answerWithKey(bench, key);
            bench.resume();
            bench.press(Qt::CTRL | Qt::Key_Q);
            QCOMPARE(abandonedCopies(), left);
        }
    }

    void whatWasSavedUndoneClosedOrDiscardedIsNotOffered()
    {
        const auto leftAfter = [](const std::function<void(Workbench&)>& act) {
            {
                Workbench bench;
                openSavedTrack(bench);
                bench.enter("seed", "5");
                bench.waitForRecoveryCopies();
                act(bench);
            }
            return abandonedCopies();
        };
        QCOMPARE(leftAfter([](Workbench& /*bench*/) {}), 1);
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_Z, Qt::Key_W, Qt::Key_Q}) {
            QCOMPARE(leftAfter([key](Workbench& bench) {
                         answerWith(bench, QMessageBox::Discard);
                         bench.press(Qt::CTRL | key);
                     }),
                     0);
        }
    }

    void aSecondProgramLeavesTheFirstOnesCopiesAlone()
    {
        {
            Workbench first;
            first.press(Qt::CTRL | Qt::Key_1);
            first.waitForRecoveryCopies();
            Workbench second(Workbench::Start::Again);
            const auto offer = answerWithKey(second, Qt::ALT | Qt::Key_D);
            second.resume();
            QCOMPARE(*offer, "");
            second.press(Qt::CTRL | Qt::Key_1);
            second.waitForRecoveryCopies();
            second.press(Qt::CTRL | Qt::Key_Q);
        }
        QCOMPARE(abandonedCopies(), 1);
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        Workbench bench;
        const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        QVERIFY(QDir().mkpath(data));
        createFile(data + "/recovery", "in the way");
        bench.press(Qt::CTRL | Qt::Key_1);
        bench.waitForRecoveryCopies();
        QVERIFY(bench.message().startsWith("Unsaved work is not protected"));
    }
};

PLAYBENCH_TEST(RecoveryTest)

} // namespace playbench::test

#include "recovery_test.moc"
