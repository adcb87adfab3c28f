#include "core/catalog/labs.h"
#include "tests/support/test.h"
#include "tests/support/workbench.h"
#include "views/common/inspector.h"
#include "views/common/object_list.h"

#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QToolTip>

namespace playbench::test {

class InspectorTest : public QObject {
    Q_OBJECT

    static double numberAt(Workbench& bench, const char* path)
    {
        return findField(bench.document().value(), path)->number();
    }

    static void clickObjectCell(Workbench& bench, int row, ObjectModel::Column column)
    {
        auto& list = bench.find<ObjectList>();
        bench.click(*list.viewport(), list.visualRect(list.model()->index(row, column)).center());
    }

private Q_SLOTS:
    void aRefusedValueIsExplainedAndPutBack()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.enter("bpm", "9000");
        QCOMPARE(bench.message(), "FIRST ORBIT: bpm: 9000 is above the limit of 600");
        bench.enter("bpm", "fast");
        QVERIFY(bench.message().endsWith("bpm: expected a number, found \"fast\""));
        QCOMPARE(bench.find<QLineEdit>("bpm").text(), "100");
        QVERIFY(!bench.document().isModified());
        bench.enter("bpm", "90");
        QCOMPARE(bench.message(), "");
    }

    void arrowsStepAndEscapeRestores()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.click(bench.find("rings.small"));
        for (int i = 0; i < 3; ++i) {
            bench.press(Qt::Key_Up);
        }
        QVERIFY(numberAt(bench, "rings.small") == 0.3);
        bench.type("9");
        bench.press(Qt::Key_Escape);
        bench.press(Qt::Key_Tab);
        QVERIFY(numberAt(bench, "rings.small") == 0.3);
    }

    void fieldsTakeArithmeticAndTheirUnit()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        for (const auto& [typed, meant] :
             {std::pair{"100 + 20 * 1.5", 130.0}, {"(90+30)/2 bpm", 60}, {"0.1*3+99", 99.3}}) {
            bench.enter("bpm", typed);
            QVERIFY2(numberAt(bench, "bpm") == meant, typed);
        }
        for (const char* typed : {"100,120", "1/0", "120 +"}) {
            bench.enter("bpm", typed);
            QVERIFY2(numberAt(bench, "bpm") == 99.3 && bench.message().contains("expected a number"), typed);
        }
    }

    void aDragOnAFieldIsOneUndoStepInsideTheRange()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.drag(bench.find("bpm"), {{20, 8}, {40, 8}, {90, 8}, {70, 8}});
        QCOMPARE(numberAt(bench, "bpm"), 110);
        QCOMPARE(bench.document().history().count(), 1);
        bench.drag(bench.find("bpm"), {{20, 8}, {-900, 8}});
        QCOMPARE(numberAt(bench, "bpm"), 20);
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(numberAt(bench, "bpm"), 110);
    }

    void aChangedValueIsMarkedAndResets()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        QWidget& mark = bench.find("bpm:reset");
        QCOMPARE(mark.accessibleName(), "Reset Tempo to 120 BPM");
        bench.click(mark);
        QCOMPARE(numberAt(bench, "bpm"), 120);
        QVERIFY(!mark.isVisible());
        bench.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(mark.isVisible());
    }

    void f1ExplainsTheFieldWithTheFocus()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.click(bench.find("bpm"));
        bench.press(Qt::Key_F1);
        for (const char* part : {"The tempo", "20 to 600 BPM", "Default: 120 BPM"}) {
            QVERIFY2(QToolTip::text().contains(part), qPrintable(QToolTip::text()));
        }
        QToolTip::hideText();
    }

    void theWheelScrollsPastFieldsWithoutFocus()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        for (const char* path : {"bpm", "layout"}) {
            QScrollBar& bar = *bench.find<Inspector>().verticalScrollBar();
            bar.setValue(0);
            bench.wheel(bench.find(path), {5, 5}, -1);
            QCOMPARE_GT(bar.value(), 0);
        }
        QVERIFY(!bench.document().isModified());
    }

    void listItemsAreAddedEditedAndDeleted()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        const auto count = [&] { return findField(bench.document().value(), "tempoChanges")->size(); };
        for (int i = 0; i < 3; ++i) {
            clickObjectCell(bench, 0, ObjectModel::ButtonColumn);
        }
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(count(), 2);
        clickObjectCell(bench, 2, ObjectModel::NameColumn);
        bench.enter("tempoChanges.1.bpm", "200");
        clickObjectCell(bench, 1, ObjectModel::NameColumn);
        bench.press(Qt::Key_Delete);
        QCOMPARE(count(), 1);
        QCOMPARE(numberAt(bench, "tempoChanges.0.bpm"), 200);
    }

    void aFoldedSectionOpensOnThePresentValues()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.document().set("judge.feverCombo", "7");
        for (int i = 0; i < 3; ++i) {
            bench.click(bench.find("section:Judge"));
        }
        QCOMPARE(bench.window().findChildren<QLineEdit*>("judge.feverCombo").size(), 1);
        QCOMPARE(bench.find<QLineEdit>("judge.feverCombo").text(), "7");
        bench.click(bench.find("judge.feverCombo:reset"));
        QVERIFY(numberAt(bench, "judge.feverCombo") != 7);
    }

    void anOptionalStartsInsideItsRange()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        clickObjectCell(bench, 1, ObjectModel::ButtonColumn);
        bench.click(bench.find("edits.0.sweep:on"));
        QCOMPARE(bench.find<QLineEdit>("edits.0.sweep").text(), "150");
        bench.click(bench.find("edits.0.sweep:on"));
        QCOMPARE(findField(bench.document().value(), "edits.0.sweep")->size(), 0);
    }

    void everyLabFitsTheSmallestWindow()
    {
        Workbench bench;
        for (const Lab* lab : allLabs()) {
            bench.clickCommand("file.new." + QString(lab->kind));
            QCOMPARE(bench.window().size(), QSize(1280, 720));
            for (const QLabel* label : bench.window().findChildren<QLabel*>()) {
                const int needed = label->wordWrap() ? label->minimumSizeHint().width() : label->sizeHint().width();
                QVERIFY2(!label->isVisible() || label->width() >= needed, qPrintable(label->text()));
            }
            bench.press(Qt::CTRL | Qt::Key_W);
        }
    }

    void typingOutlastsOtherChangesAndComesBeforeACommand()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        bench.document().appendItem("tempoChanges", R"({"beat": 8, "bpm": 90})");
        bench.press(Qt::Key_Delete);
        bench.press(Qt::CTRL | Qt::Key_Z);
        clickObjectCell(bench, 1, ObjectModel::NameColumn);
        bench.click(bench.find("tempoChanges.0.bpm"));
        bench.type("77");
        bench.clickCommand("edit.redo");
        QCOMPARE(numberAt(bench, "tempoChanges.0.bpm"), 77);

        bench.click(bench.find("bpm"));
        bench.type("133");
        bench.document().set("seed", "5");
        bench.press(Qt::Key_Return);
        QCOMPARE(numberAt(bench, "bpm"), 133);
    }
};

PLAYBENCH_TEST(InspectorTest)

} // namespace playbench::test

#include "inspector_test.moc"
