#include "core/formats/document_file.h"
#include "core/formats/maps/map_import.h"
#include "tests/support/files.h"
#include "tests/views/cqb/driving.h"
#include "views/common/findings_panel.h"

namespace playbench::cqb {

class CqbMappingTest : public QObject {
    Q_OBJECT

    static void applyFix(Workbench& bench, const QString& finding, const QString& fix)
    {
        clickTab(bench, "Findings");
        auto& findings = bench.find<FindingsPanel>();
        bench.click(*findings.viewport(),
                    findings.visualItemRect(findings.findItems(finding, Qt::MatchContains).at(0)).center());
        for (QAbstractButton* button : bench.page().findChildren<QAbstractButton*>()) {
            if (button->isVisible() && button->text() == fix) {
                bench.click(*button);
                return;
            }
        }
        QFAIL(qPrintable("no fix called " + fix));
    }

private Q_SLOTS:
    void linesRectanglesAndFillsPaintTheChosenTile()
    {
        Workbench bench;
        openNew(bench);
        bench.press(Qt::Key_L);
        dragTiles(bench, {{7, 1}, {2, 2}, {7, 4}});
        bench.press(Qt::Key_U);
        bench.press(Qt::Key_X);
        dragTiles(bench, {{2, 3}, {1, 2}});
        bench.press(Qt::Key_C);
        bench.clickCommand("cqb.fill");
        clickTile(bench, {9, 2});
        QCOMPARE(mapIn(bench).sliced(1, 4), QStringList({"#......#,,#", "#ff....#,,#", "#ff....#,,#", "#......#,,#"}));
        QCOMPARE(bench.document().history().count(), 3);

        applyFix(bench, "No way leads", "Add a Door");
        QCOMPARE(bench.document().outcome().findings.size(), 0U);
        QCOMPARE(mapIn(bench).join("").count('D'), 2);
    }

    void anAreaIsMovedCopiedPastedAndErased()
    {
        Workbench bench;
        openNew(bench);
        bench.press(Qt::Key_U);
        clickTile(bench, {2, 1});
        bench.press(Qt::Key_M);
        dragTiles(bench, {{2, 1}, {3, 1}});
        dragTiles(bench, {{3, 1}, {4, 2}, {5, 3}});
        QCOMPARE(mapIn(bench).sliced(1, 3), QStringList({"#.........#", "#.........#", "#...f.....#"}));
        QCOMPARE(playbackIn(bench).source().suspects[0].at, Vec2(5, 3));

        bench.press(Qt::CTRL | Qt::Key_C);
        bench.press(Qt::Key_V);
        bench.press(Qt::CTRL | Qt::Key_V);
        clickTile(bench, {8, 1});
        QCOMPARE(mapIn(bench)[1], "#......f..#");
        QCOMPARE(playbackIn(bench).source().suspects.at(1).at, Vec2(8, 1));
        bench.press(Qt::Key_Delete);
        QCOMPARE(mapIn(bench)[1], "#.........#");
        QCOMPARE(playbackIn(bench).source().suspects.size(), 1U);

        bench.press(Qt::CTRL | Qt::Key_V);
        bench.press(Qt::Key_Escape);
        clickTile(bench, {8, 1});
        QCOMPARE(bench.document().history().count(), 4);
    }

    void twoClicksPlaceBothMembersAndAFixFreesOneFromAWall()
    {
        Workbench bench;
        openNew(bench);
        bench.press(Qt::Key_1);
        clickTile(bench, {1, 6});
        clickTile(bench, {2, 6});
        QCOMPARE(playbackIn(bench).source().squad[0].at, Vec2(1, 6));
        QCOMPARE(playbackIn(bench).source().squad[1].at, Vec2(2, 6));
        bench.press(Qt::Key_W);
        clickTile(bench, {1, 6});
        applyFix(bench, "not on floor", "Move Them to the Nearest Floor");
        QCOMPARE(playbackIn(bench).source().squad[0].at, Vec2(1, 7));
    }

    void aDoorGetsItsHandleFromItsMenu()
    {
        Workbench bench;
        openNew(bench);
        clickTile(bench, {5, 5});
        chooseOrder(bench, "fitting");
        QCOMPARE(bench.document().selection(), "doors.0");
        QVERIFY(std::ranges::any_of(debuggerIn(bench).history()->moments, [](const History::Moment& moment) {
            return moment.members[0].phase == Phase::Open && moment.members[0].x > centreOf({5, 5}).x;
        }));
    }

    void aTiledMapIsToldItsWallsAndFollowsItsFile()
    {
        Workbench bench;
        const auto save = [&](const QByteArray& middleRow) {
            QSaveFile file(bench.scratchFile("shop.tmx"));
            QVERIFY(file.open(QIODevice::WriteOnly));
            file.write("<map orientation='orthogonal' tilewidth='16' tileheight='16' width='5' height='4'>"
                       "<layer name='Bricks' width='5' height='4'><data encoding='csv'>1,0,0,0,0," +
                       middleRow +
                       ",0,0,0,0,0,0,0,0,0,1</data></layer>"
                       "<layer name='Ground' width='5' height='4'><data encoding='csv'>" +
                       QByteArray("9,").repeated(20) + "</data></layer></map>");
            QVERIFY(file.commit());
        };
        save("1,1,2,1,1");
        bench.open(bench.scratchFile("shop.tmx"));
        QVERIFY(bench.message().contains("No layer, class or tile is listed as wall"));
        // While the main window has the focus, these letters are its tools' shortcuts.
        auto& source = bench.find<QDialog>();
        source.activateWindow();
        QTRY_COMPARE(QGuiApplication::focusWindow(), source.windowHandle());
        for (const auto& [name, key] : {std::pair("source:Bricks", Qt::Key_W), std::pair("source:2", Qt::Key_D)}) {
            QTRY_VERIFY(bench.window().findChild<QComboBox*>(name));
            QTest::keyClick(bench.window().findChild<QComboBox*>(name), key);
        }
        source.close();
        bench.settle();
        QCOMPARE(mapIn(bench), QStringList({"#....", "##D##", ".....", "....#"}));
        QCOMPARE(playbackIn(bench).finished().tally().roomsCleared, 2);

        const Vec2 place = playbackIn(bench).source().squad[0].at;
        for (const auto& [row, expected] : {std::pair("1,1,1,2,1", "###D#"), std::pair("1,2,2,1,1", "#DD##")}) {
            save(row);
            QTRY_COMPARE(mapIn(bench)[1], expected);
            QTest::qWait(200);
        }
        QCOMPARE(playbackIn(bench).source().squad[0].at, place);
        QCOMPARE(playbackIn(bench).source().orders.size(), 1U);

        test::createFile(bench.scratchFile("shop.tmx"), "<map");
        QTRY_VERIFY(bench.message().contains("broken XML"));
        QCOMPARE(mapIn(bench)[1], "#DD##");
    }

    void aMapThatChangedWhileItsDocumentWasClosedIsPointedOut()
    {
        Workbench bench;
        const auto save = [&](const QByteArray& row) {
            return test::createFile(bench.scratchFile("a.map"), "type octile\nheight 1\nwidth 4\nmap\n" + row);
        };
        const QString path = bench.scratchFile("a.cqb.json");
        test::must(saveDocument(test::must(importMap({save("...@").toStdString()})).document, path.toStdString()));
        save("....");
        bench.open(path);
        QTRY_VERIFY(bench.message().startsWith("a.map has changed"));
        QCOMPARE(mapIn(bench), QStringList({"...#"}));
        bench.press(Qt::CTRL | Qt::Key_R);
        QTRY_COMPARE(mapIn(bench), QStringList({"...."}));
    }

    void aTiledJsonThatCannotBeUsedSaysWhy()
    {
        Workbench bench;
        bench.open(test::createFile(bench.scratchFile("iso.json"),
                                    R"({"type": "map", "orientation": "isometric", "tilewidth": 64})"));
        QVERIFY(bench.message().contains("the map is isometric"));
    }
};

PLAYBENCH_TEST(CqbMappingTest)

} // namespace playbench::cqb

#include "cqb_mapping_test.moc"
