#include "tests/app/gui/saved_track.h"
#include "tests/support/files.h"

namespace playbench::test {

class OutsideChangesTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

private Q_SLOTS:
    void aCleanDocumentReloadsEachTimeAndUndoGoesBack()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        for (const int seed : {7, 88}) {
            saveTrackWithSeed(path, seed);
            QTRY_COMPARE_WITH_TIMEOUT(seedOf(bench.document()), seed, patience);
            QVERIFY(!bench.document().isModified());
        }
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(seedOf(bench.document()), 7);
        QVERIFY(bench.document().isModified());
    }

    void aModifiedDocumentAsksAndEnterKeepsIt()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        bench.enter("seed", "5");
        const auto question = answerWithKey(bench, Qt::Key_Return);
        saveTrackWithSeed(path, 7);
        QTRY_VERIFY_WITH_TIMEOUT(question->startsWith("a.track.json has changed on disk"), patience);
        bench.settle();
        QCOMPARE(seedOf(bench.document()), 5);
        // The version that it was opened with is no longer the one on disk.
        bench.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(bench.document().isModified());

        answerWithKey(bench, Qt::ALT | Qt::Key_R);
        saveTrackWithSeed(path, 88);
        QTRY_COMPARE_WITH_TIMEOUT(seedOf(bench.document()), 88, patience);
        QVERIFY(!bench.document().isModified());
    }

    void aBrokenFileIsReportedAndSavingOverItAsks()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        createFile(path, "<<<<<<< ours");
        QTRY_VERIFY_WITH_TIMEOUT(bench.message().contains("cannot be reloaded: " + path + ":1:"), patience);
        QCOMPARE(seedOf(bench.document()), 101);
        answerWithKey(bench, Qt::Key_Escape);
        bench.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path), "<<<<<<< ours");
        answerWithKey(bench, Qt::ALT | Qt::Key_S);
        bench.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(seedIn(path), 101);
    }

    void aRemovedFileCountsAsUnsavedUntilItIsBack()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        QVERIFY(QFile::remove(path));
        QTRY_VERIFY_WITH_TIMEOUT(bench.document().isModified(), patience);
        QVERIFY(bench.message().contains("no longer on disk"));
        saveTrackWithSeed(path, 7);
        QTRY_COMPARE_WITH_TIMEOUT(seedOf(bench.document()), 7, patience);
        QVERIFY(!bench.document().isModified());
    }
};

PLAYBENCH_TEST(OutsideChangesTest)

} // namespace playbench::test

#include "outside_changes_test.moc"
