#include "core/formats/document_file.h"
#include "tests/app/endurance/monkey.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

namespace playbench::test {

/// PLAYBENCH_MONKEY_ACTIONS sets the number of actions for each lab, and PLAYBENCH_MONKEY_SEED the first seed.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void undoEverything(Workbench& bench)
    {
        // With no window manager, the focus stays with the dialog that the monkey closed last.
        if (!bench.window().isActiveWindow()) {
            qInfo("taking the focus back");
            bench.window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&bench.window(), 60'000));
        }
        bench.page().setFocus();
        QUndoStack& history = bench.document().history();
        for (int presses = history.count() + 10; history.canUndo() && presses > 0; --presses) {
            QTest::keyClick(bench.window().windowHandle(), Qt::Key_Z, Qt::ControlModifier);
        }
        bench.settle();
    }

private Q_SLOTS:
    void undoingEverythingGivesTheSameFile_data()
    {
        QTest::addColumn<QStringList>("examples");
        QTest::newRow("track") << QStringList{"track/twin-light", "track/first-orbit", "track/endless",
                                              "track/dark-tide"};
        QTest::newRow("splat") << QStringList{"splat/over-the-edge", "splat/domes", "splat/twelve-seeds"};
        QTest::newRow("cqb") << QStringList{"cqb/shooter-inside", "cqb/office", "cqb/four-doors", "cqb/break-room"};
    }

    void undoingEverythingGivesTheSameFile()
    {
        const QFETCH(QStringList, examples);
        const int actions = qEnvironmentVariable("PLAYBENCH_MONKEY_ACTIONS", "1000").toInt();
        // A document that has been beaten for long is mostly rubble, so each round starts from an example.
        constexpr int actionsPerRound = 1000;
        int seed = qEnvironmentVariableIntValue("PLAYBENCH_MONKEY_SEED");
        int edits = 0;
        for (int done = 0; done < actions; done += actionsPerRound, ++seed) {
            Workbench bench;
            const Value document = example(examples[seed % examples.size()].toStdString());
            const QString path = bench.scratchFile("monkey.json");
            must(saveDocument(document, path.toStdString()));
            const QByteArray before = contentsOf(path);
            bench.open(path);
            const QMetaObject::Connection counting =
                connect(&bench.document(), &OpenDocument::valueChanged, this, [&] { ++edits; });
            qInfo("seed %d", seed);

            Monkey monkey(bench, static_cast<std::uint32_t>(seed));
            for (int action = done; action < std::min(actions, done + actionsPerRound); ++action) {
                monkey.act();
            }
            monkey.rest();
            disconnect(counting);
            undoEverything(bench);
            QVERIFY2(!bench.document().isModified(), qPrintable(bench.document().history().undoText()));
            QVERIFY(QFile::remove(path));
            QVERIFY(bench.window().saver().save(bench.document()));
            QCOMPARE(contentsOf(path), before);
        }
        qInfo("%d actions made %d changes", actions, edits);
        QCOMPARE_GT(edits, actions / 50);
    }
};

PLAYBENCH_TEST(MonkeyTest)

} // namespace playbench::test

#include "monkey_test.moc"
