#include "core/cqb/region_edits.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/test.h"

namespace playbench::cqb {

class EditingTest : public QObject {
    Q_OBJECT

    static Document office() { return test::sketch({"#######", "#fU.#.#", "#...D.#", "#1.2#.#", "#######"}); }

    static std::vector<std::string> rowsOf(const Document& document)
    {
        return {document.map.begin(), document.map.end()};
    }

private Q_SLOTS:
    void aFillStopsAtOtherTilesAndAtTheEdge()
    {
        Document document = office();
        fillRegion(document, {2, 2}, Tile::Corridor);
        fillRegion(document, {0, 0}, Tile::Furniture);
        fillRegion(document, {-5, 0}, Tile::Floor);
        QCOMPARE(rowsOf(document), std::vector<std::string>({"fffffff", "ff,,f.f", "f,,,D.f", "f,,,f.f", "fffffff"}));
    }

    void aRectanglePastTheEdgeGrowsTheMap()
    {
        Document document = test::sketch({"###", "#1#", "###"});
        document.orders = {{.task = Task::Move, .to = Vec2(1, 1), .via = {{1, 1}}}};
        QCOMPARE(paintRectangle(document, {0, 1}, {-1, 1}, Tile::Corridor), Int2(2, 0));
        QCOMPARE(document.map[1], "#,,.#");
        QCOMPARE(document.squad[0].at, Vec2(3, 1));
        QCOMPARE(document.orders[0].via.at(0), Vec2(3, 1));
    }

    void movedFurnitureLeavesFloorBehind()
    {
        Document document = office();
        moveRegion(document, {{1, 1}, {2, 1}}, {1, 1});
        QCOMPARE(document.map[1], "#...#.#");
        QCOMPARE(document.map[2], "#.f.D.#");
        QCOMPARE(document.suspects[0].at, Vec2(3, 2));
    }

    void aMovedBuildingRunsAsBefore()
    {
        Document document = office();
        document.orders = {{.door = Int2(4, 2)}};
        QCOMPARE(fitDoor(document, {4, 2}), 0U);
        QCOMPARE(fitDoor(document, {4, 2}), 0U);
        const Metrics before = test::finished(document).tally();
        moveRegion(document, {{0, 0}, {6, 4}}, {-3, 2});
        QCOMPARE(document.doors.at(0).at, Int2(4, 4));
        QCOMPARE(test::findingCodes(test::finished(document)), QStringList());
        QCOMPARE(test::finished(document).tally().duration, before.duration);
    }

    void aWalledInRoomAndAWalledInMemberCanBeMended()
    {
        Document document = test::sketch({"1..##...", "...##...", "...##..."});
        document.squad[0].at = {3, 0};
        QCOMPARE(nearestFreeGround(document, {3, 0}), Int2(2, 0));
        document.squad[0].at = {2, 0};
        QCOMPARE(test::finished(document).findings().at(0).path, "map.0.5");
        const Int2 site = doorSiteFor(document, {5, 0}).value();
        paintStroke(document, site, site, Tile::Door);
        QCOMPARE(document.map[1], "...DD...");
        QCOMPARE(test::findingCodes(test::finished(document)), QStringList());
    }

    void aPastedRoomBringsItsPeopleUnderNewNames()
    {
        Document document = office();
        document.suspects[0].id = "boss";
        pasteRegion(document, copyRegion(document, {{0, 0}, {4, 4}}), {7, 0});
        QCOMPARE(document.map[1], "#f..#.##f..#");
        QCOMPARE(document.squad.size(), 2U);
        QCOMPARE(document.suspects.at(1).at, Vec2(9, 1));
        QCOMPARE(document.suspects[1].id, "s1");
        QCOMPARE(test::findingCodes(test::finished(document)), QStringList({"door-leads-nowhere", "unreachable-room"}));
        eraseRegion(document, {{7, 0}, {11, 4}});
        cropMap(document);
        QCOMPARE(rowsOf(document), rowsOf(office()));
        QCOMPARE(document.suspects.size(), 1U);
    }
};

PLAYBENCH_TEST(EditingTest)

} // namespace playbench::cqb

#include "editing_test.moc"
