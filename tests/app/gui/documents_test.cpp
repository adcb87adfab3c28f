#include "core/base/json_writer.h"
#include "core/catalog/labs.h"
#include "core/formats/document_file.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/test.h"
#include "tests/support/workbench.h"

#include <QMessageBox>
#include <QPushButton>

namespace playbench::test {

class DocumentsTest : public QObject {
    Q_OBJECT

    static QString openSavedTrack(Workbench& bench)
    {
        const QString path = bench.scratchFile("a.track.json");
        must(saveDocument(example("track/first-orbit"), path.toStdString()));
        bench.open(path);
        return path;
    }

    static void answerWith(Workbench& bench, QMessageBox::StandardButton button)
    {
        bench.whenDialogOpens(
            [&bench, button](QDialog& dialog) { bench.click(*qobject_cast<QMessageBox*>(&dialog)->button(button)); });
    }

    static double seedIn(const QString& path)
    {
        return findField(must(loadDocument(path.toStdString())), "seed")->number();
    }

private Q_SLOTS:
    void everyLabCreatesSavesAndReopens()
    {
        Workbench bench;
        int key = Qt::Key_1;
        for (const Lab* lab : allLabs()) {
            bench.press(Qt::CTRL | Qt::Key(key++));
            QVERIFY(bench.page().view() != nullptr);
            bench.chooseFileWhenAsked(bench.scratchFile("new"));
            bench.press(Qt::CTRL | Qt::Key_S);
            const QString path = bench.scratchFile("new") + suffixOf(*lab).c_str();
            QCOMPARE(contentsOf(path).toStdString(), toJson(lab->starter()));
            bench.press(Qt::CTRL | Qt::Key_W);
            QCOMPARE(bench.window().tabs().all().size(), 0);
            bench.chooseFileWhenAsked(path);
            bench.press(Qt::CTRL | Qt::Key_O);
            QVERIFY(bench.document().value() == lab->starter());
            bench.press(Qt::CTRL | Qt::Key_W);
        }
    }

    void editUndoSaveGivesTheSameBytes()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        const QByteArray before = contentsOf(path);
        bench.enter("bpm", "133.5");
        QVERIFY(bench.window().isWindowModified());
        QCOMPARE(bench.document().history().undoText(), "Change Tempo");
        bench.clickCommand("edit.undo");
        QVERIFY(!bench.window().isWindowModified());
        QVERIFY(QFile::remove(path));
        bench.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(contentsOf(path), before);
        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(findField(bench.document().value(), "bpm")->number(), 133.5);
    }

    void savingTakesTheValueBeingTyped()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        bench.click(bench.find("seed"));
        bench.type("42");
        bench.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(seedIn(path), 42);
    }

    void closingAsksBeforeLosingChanges()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        bench.enter("seed", "5");
        answerWith(bench, QMessageBox::Cancel);
        bench.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(bench.window().isVisible());
        answerWith(bench, QMessageBox::Discard);
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(seedIn(path), 101);

        bench.open(path);
        bench.enter("seed", "6");
        answerWith(bench, QMessageBox::Save);
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(seedIn(path), 6);
        QCOMPARE(bench.window().tabs().all().size(), 0);
    }

    void aFailedSaveKeepsTheDocumentOpenAndModified()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        bench.enter("seed", "5");
        QVERIFY(QFile::remove(path) && QDir().mkdir(path));
        answerWith(bench, QMessageBox::Save);
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(bench.message(), path + ": cannot write: Is a directory");
        QVERIFY(bench.document().isModified());
    }

    void tabsKeepTheirOwnHistoriesAndAFileOpensOnce()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        bench.enter("seed", "5");
        bench.press(Qt::CTRL | Qt::Key_1);
        bench.press(Qt::CTRL | Qt::Key_Z);
        bench.open(path);
        QCOMPARE(bench.window().tabs().all().size(), 2);
        QCOMPARE(findField(bench.document().value(), "seed")->number(), 5);
    }

    void aBadFileIsExplained()
    {
        Workbench bench;
        const QString path = createFile(bench.scratchFile("b.track.json"), "{\n\"<b>bpm\": 1}");
        bench.open(path);
        QCOMPARE(bench.message(), path + ":2: <b>bpm: unknown key; did you mean \"bpm\"?");
        QCOMPARE(bench.window().tabs().all().size(), 0);
    }

    void theProgramSavesAScreenshotOrSaysWhyNot()
    {
        const QTemporaryDir folder;
        const QString picture = folder.filePath("a.png");
        const auto shoot = [&](const QString& source, const char* time) {
            return runProgram(PLAYBENCH_PROGRAM, {source, "--screenshot", picture, "--at", time});
        };
        QCOMPARE(shoot("example:track/first-orbit", "1").code, 0);
        const QImage early(picture);
        QCOMPARE(early.size(), QSize(1280, 720));
        QCOMPARE(shoot("example:track/first-orbit", "20").code, 0);
        const QByteArray late = contentsOf(picture);
        QVERIFY(QImage::fromData(late) != early);

        const Ended ended = shoot(folder.filePath("none.track.json"), "1");
        QCOMPARE(ended.code, 2);
        QVERIFY(ended.messages.contains("none.track.json: cannot read"));
        QCOMPARE(contentsOf(picture), late);
    }
};

PLAYBENCH_TEST(DocumentsTest)

} // namespace playbench::test

#include "documents_test.moc"
