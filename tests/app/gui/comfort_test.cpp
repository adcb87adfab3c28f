#include "app/gui/command_list.h"
#include "core/catalog/labs.h"
#include "tests/app/gui/saved_track.h"
#include "views/common/stage_hint.h"

#include <QApplication>
#include <QLineEdit>
#include <QScopeGuard>
#include <QUndoView>

namespace playbench::test {

class ComfortTest : public QObject {
    Q_OBJECT

    /// Gives what the dialog said about it.
    static QString rebind(Workbench& bench, const QString& command, QKeyCombination key)
    {
        QString notice;
        bench.whenDialogOpens([&](QDialog& search) {
            bench.whenDialogOpens([&](QDialog& dialog) {
                bench.type(command);
                bench.press(Qt::Key_Return);
                bench.press(key);
                notice = dialog.findChild<QLabel*>("notice")->text();
                QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape);
            });
            bench.type("shortcuts");
            QTest::keyClick(search.windowHandle(), Qt::Key_Return);
        });
        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
        return notice;
    }

private Q_SLOTS:
    void searchRunsACommandOfTheWindowOrTheLab()
    {
        Workbench bench;
        bench.runCommand("track new");
        QCOMPARE(bench.document().name(), "Untitled Track");
        bench.runCommand("go to end");
        QCOMPARE(bench.document().playhead().time(), bench.document().playhead().end());
        bench.runCommand("no such thing");
        QVERIFY(!bench.document().isModified());
    }

    void aChosenShortcutOutranksAUsualOneAndLasts()
    {
        Workbench first;
        first.press(Qt::CTRL | Qt::Key_1);
        QCOMPARE(rebind(first, "go to end", Qt::Key_R), "R no longer runs “Reroll the Unlocked Stars”.");
        first.press(Qt::CTRL | Qt::Key_Q);

        Workbench bench(Workbench::Start::Again);
        // The splat lab has its own use for that key.
        bench.press(Qt::CTRL | Qt::Key_2);
        bench.press(Qt::Key_Home);
        bench.press(Qt::Key_End);
        QCOMPARE(bench.document().playhead().time(), 0);
        bench.press(Qt::Key_R);
        QCOMPARE_GT(bench.document().playhead().time(), 0);
        QVERIFY(!bench.document().isModified());
        QCOMPARE(bench.page().commands().find("play.end")->toolTip(), "Go to End (R)");
        QCOMPARE(rebind(bench, "go to end", Qt::Key_F9), "");
        bench.press(Qt::Key_R);
        QVERIFY(bench.document().isModified());
    }

    void noUsualShortcutIsLostToAnother()
    {
        Workbench bench;
        for (const Lab* lab : allLabs()) {
            bench.window().files().create(*lab);
            bench.settle();
            for (const QAction* command : bench.window().actions() + bench.page().actions()) {
                QVERIFY2(command->shortcut() ==
                             QKeySequence::listFromString(command->property("usualKeys").toString()).value(0),
                         qPrintable(command->objectName()));
            }
        }
    }

    void shortcutsWorkWithKoreanInput()
    {
        Workbench bench;
        for (const auto& [key, jamo, command] : {std::tuple{Qt::Key_1, u'ㅡ', "track.metronome"},
                                                 {Qt::Key_2, u'ㅍ', "splat.tool.edit"},
                                                 {Qt::Key_3, u'ㅈ', "cqb.wall"}}) {
            bench.press(Qt::CTRL | key);
            for (QWidget* keyed : {&bench.find("seed"), &bench.find("stage")}) {
                keyed->setFocus();
                // An input method takes the keys only of a widget that asks for it.
                QInputMethodQueryEvent query(Qt::ImEnabled);
                QApplication::sendEvent(QGuiApplication::focusObject(), &query);
                QVERIFY2(!query.value(Qt::ImEnabled).toBool(), command);
            }
            const QAction& action = *bench.page().commands().find(command);
            const bool wasChecked = action.isChecked();
            QTest::sendKeyEvent(QTest::Click, bench.window().windowHandle(), static_cast<Qt::Key>(jamo),
                                QString(QChar(jamo)), {});
            QVERIFY2(action.isChecked() != wasChecked, command);
            bench.press(Qt::Key_Space);
            QVERIFY2(bench.document().playhead().isPlaying() ||
                         bench.document().playhead().time() == bench.document().playhead().end(),
                     command);
        }
    }

    void tabsLayoutAndRecentFilesComeBack()
    {
        Workbench first;
        const QString closed = openSavedTrack(first, first.scratchFile("closed.track.json"));
        first.press(Qt::CTRL | Qt::Key_W);
        const QString path = openSavedTrack(first);
        const QSize usual = first.find("stage").size();
        const QPoint handle = first.find("stage").mapTo(&first.page(), QPoint(-2, 200));
        first.drag(first.page(), {handle, handle + QPoint(30, 0), handle + QPoint(60, 0)});
        const QSize dragged = first.find("stage").size();
        COMPARE_NEAR(dragged.width(), usual.width() - 60, 3);
        first.open("example:cqb/pie");
        first.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab);
        first.press(Qt::CTRL | Qt::Key_Q);

        Workbench bench(Workbench::Start::Again);
        bench.resume();
        QCOMPARE(bench.document().path(), path);
        QCOMPARE(bench.window().tabs().all().size(), 2);
        QVERIFY(bench.window().tabs().all().back()->view() == nullptr);
        QCOMPARE(bench.find("stage").size(), dragged);
        bench.runCommand("reset layout");
        QCOMPARE(bench.find("stage").size(), usual);

        bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab);
        bench.click(bench.find("recent:" + closed));
        QCOMPARE(bench.document().path(), closed);
        bench.runCommand("a.track.json");
        QCOMPARE(bench.document().path(), path);
    }

    void theHistoryGoesToAnyStep()
    {
        Workbench bench;
        openSavedTrack(bench);
        for (const char* seed : {"1", "2", "3"}) {
            bench.enter("seed", seed);
        }
        bench.clickCommand("edit.history");
        QCOMPARE(bench.window().size(), QSize(1280, 720));
        auto& steps = bench.find<QUndoView>();
        for (const auto& [row, seed] : {std::pair{1, 1}, {0, 101}, {3, 3}}) {
            bench.click(*steps.viewport(), steps.visualRect(steps.model()->index(row, 0)).center());
            QCOMPARE(seedOf(bench.document()), seed);
        }
    }

    void eachLabShowsItsFirstStepsUntilTheFirstEdit()
    {
        Workbench bench;
        for (const Lab* lab : allLabs()) {
            const auto showsHint = [&] { return bench.page().findChild<StageHint*>()->isVisible(); };
            bench.window().files().create(*lab);
            bench.settle();
            QVERIFY(showsHint());
            bench.enter("seed", "77");
            QVERIFY(!showsHint());
            bench.window().files().create(*lab);
            bench.settle();
            QVERIFY(!showsHint());
            bench.runCommand("first steps");
            QVERIFY(showsHint());
        }
    }

    void aChangeOfThemeKeepsTheWork()
    {
        const auto restore = qScopeGuard([] { applyAppearance({}); });
        Workbench bench;
        for (const char* name : {"cqb/pie", "splat/turf-war", "track/first-orbit"}) {
            bench.open(QStringLiteral("example:") + name);
            bench.enter("seed", "5");
            bench.document().playhead().seek(1.5);
        }
        bench.document().appendItem("tempoChanges", R"({"beat": 8, "bpm": 90})");
        const auto lightness = [&] { return bench.window().grab().toImage().pixelColor(640, 4).lightness(); };
        QCOMPARE_LT(lightness(), 80);
        bench.runCommand("light theme");
        QCOMPARE_GT(lightness(), 180);
        QVERIFY(storedAppearance().theme == ThemeName::Light);
        QCOMPARE(bench.find<QLineEdit>("tempoChanges.0.bpm").text(), "90");
        bench.press(Qt::CTRL | Qt::Key_Z);
        for (int tab = 0; tab < 3; ++tab) {
            QCOMPARE(bench.document().playhead().time(), 1.5);
            QCOMPARE(seedOf(bench.document()), 5);
            bench.press(Qt::CTRL | Qt::Key_Z);
            QVERIFY(!bench.document().isModified());
            bench.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Backtab);
        }
    }
};

PLAYBENCH_TEST(ComfortTest)

} // namespace playbench::test

#include "comfort_test.moc"
