#include "app/gui/message_bar.h"
#include "core/base/json_writer.h"
#include "core/catalog/labs.h"
#include "core/formats/document_file.h"
#include "tests/app/gui/saved_track.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/test.h"
#include "tests/support/workbench.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QScopeGuard>
#include <sys/resource.h>

#include <clocale>
#include <csignal>

namespace playbench::test {

class DocumentsTest : public QObject {
    Q_OBJECT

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
        const QString gone = "a.track.json is no longer on disk. Save it to keep it.";
        QTRY_COMPARE_WITH_TIMEOUT(bench.message(), gone, 60'000);
        answerWith(bench, QMessageBox::Save);
        bench.press(Qt::CTRL | Qt::Key_W);
        QCOMPARE(bench.message(), gone + '\n' + path + ": cannot write: Is a directory");
        QVERIFY(bench.document().isModified());
    }

    void aFullDiskLeavesTheOldFileWholeAndSaysWhy()
    {
        Workbench bench;
        const QString path = openSavedTrack(bench);
        const QByteArray before = contentsOf(path);
        bench.enter("seed", "5");
        bench.waitForRecoveryCopies();
        {
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{100, usual.rlim_max};
            QVERIFY(std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &tiny) == 0);
            const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            bench.press(Qt::CTRL | Qt::Key_S);
        }
        QCOMPARE(bench.message(), path + ": cannot write: File too large");
        QCOMPARE(contentsOf(path), before);
        QVERIFY(bench.document().isModified());
        QCOMPARE(QDir(QFileInfo(path).path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a.track.json"});
    }

    void decimalCommasChangeNoFile()
    {
        const auto filesAfterTyping = [](const char* tempo) {
            Workbench bench;
            const QString path = openSavedTrack(bench);
            bench.enter("bpm", tempo);
            bench.press(Qt::CTRL | Qt::Key_S);
            QByteArrayList files{contentsOf(path)};
            for (const char* name : {"b.json", "b.csv", "b.svg", "b.osu"}) {
                bench.chooseFileWhenAsked(bench.scratchFile(name));
                bench.press(Qt::CTRL | Qt::Key_E);
                files.append(contentsOf(bench.scratchFile(name)));
            }
            return files;
        };
        const QByteArrayList usual = filesAfterTyping("133.5");
        QVERIFY(usual.front().contains("133.5") && !usual.contains(QByteArray()));

        const auto restore = qScopeGuard([locale = QLocale()] {
            QLocale::setDefault(locale);
            std::locale::global(std::locale::classic());
        });
        QLocale::setDefault(QLocale(QLocale::German));
        std::locale::global(std::locale("de_DE.UTF-8"));
        QCOMPARE(std::localeconv()->decimal_point, ",");
        QCOMPARE(filesAfterTyping("133,5"), usual);
    }

    void droppedFilesOpen()
    {
        Workbench bench;
        QList<QUrl> files;
        for (const char* name : {"하나.track.json", "B.TRACK.JSON"}) {
            must(saveDocument(example("track/first-orbit"), bench.scratchFile(name).toStdString()));
            files.append(QUrl::fromLocalFile(bench.scratchFile(name)));
        }
        QMimeData dragged;
        dragged.setUrls(files);
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(bench.window().windowHandle(), &enter);
        QApplication::sendEvent(bench.window().windowHandle(), &drop);
        bench.settle();
        QCOMPARE(bench.window().tabs().all().size(), 2);
        QCOMPARE(bench.window().tabs().all().front()->document().name(), "하나.track.json");
    }

    void theLastExportRepeatsOnRequestAndOnSaveAlsoAfterARestart()
    {
        Workbench first;
        const QString path = openSavedTrack(first);
        const QString exported = first.scratchFile("out.json");
        const auto exportedSeed = [&] { return QJsonDocument::fromJson(contentsOf(exported))["seed"].toInt(); };
        first.chooseFileWhenAsked(exported);
        first.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QCOMPARE(exportedSeed(), 101);
        first.enter("seed", "5");
        first.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(exportedSeed(), 101);
        first.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        QCOMPARE(exportedSeed(), 5);
        first.runCommand("export on save");
        first.press(Qt::CTRL | Qt::Key_Q);

        Workbench second(Workbench::Start::Again);
        second.resume();
        second.enter("seed", "6");
        answerWith(second, QMessageBox::Save);
        second.press(Qt::CTRL | Qt::Key_Q);
        QCOMPARE(seedIn(path), 6);
        QCOMPARE(exportedSeed(), 6);
    }

    void theTypePickedInTheExportDialogNamesTheFileAndIsWritten()
    {
        Workbench bench;
        bench.open("example:splat/over-the-edge");
        const auto pickAfterTyping = [&](const QString& name, const QList<Qt::Key>& keys, const QString& lastName) {
            bench.whenDialogOpens([&](QDialog& dialog) {
                auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
                auto* types = dialog.findChild<QComboBox*>("fileTypeCombo");
                dynamic_cast<QFileDialog&>(dialog).setDirectory(bench.scratchFile({}));
                field->setText(name);
                types->setFocus();
                for (const Qt::Key key : keys) {
                    QTest::keyClick(types, key);
                }
                field->setText(lastName.isEmpty() ? field->text() : lastName);
                QTest::keyClick(field, Qt::Key_Return);
            });
            bench.press(Qt::CTRL | Qt::Key_E);
        };
        pickAfterTyping("park.json", {Qt::Key_Down, Qt::Key_Down}, {});
        QVERIFY(!contentsOf(bench.scratchFile("park.level.glb")).contains("image/png"));
        pickAfterTyping("park.level.glb", {Qt::Key_Down}, {});
        const QByteArray baked = contentsOf(bench.scratchFile("park.glb"));
        QVERIFY(baked.contains("image/png"));
        pickAfterTyping("a.glb", {Qt::Key_Up, Qt::Key_Down}, "my.level.glb");
        QCOMPARE(contentsOf(bench.scratchFile("my.level.glb")), baked);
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

    void aNoteGivesWayToWorkButAnErrorStays()
    {
        Workbench bench;
        bench.open("example:cqb/pie");
        const auto messageAfterPlaying = [&] {
            bench.press(Qt::Key_Space);
            return bench.message();
        };
        Q_EMIT bench.document().noted("news");
        QCOMPARE(bench.message(), "news");
        QTRY_COMPARE_WITH_TIMEOUT(messageAfterPlaying(), "", 60'000);
        Q_EMIT bench.document().refused("trouble");
        QTRY_VERIFY_WITH_TIMEOUT(!bench.window().messages().isNew(), 60'000);
        QCOMPARE(messageAfterPlaying(), "trouble");
    }
};

PLAYBENCH_TEST(DocumentsTest)

} // namespace playbench::test

#include "documents_test.moc"
