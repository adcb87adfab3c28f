#include "core/base/path.h"
#include "core/catalog/read_document.h"
#include "core/cqb/map_edits.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace playbench::cqb {

using playbench::test::must;
using playbench::test::refusal;

class DocumentTest : public QObject {
    Q_OBJECT

    /// Single quotes stand for double ones.
    static std::string jsonOf(QString text) { return text.replace('\'', '"').toStdString(); }

    static Result<Value> sampleWith(const QString& path = "seed", const QString& json = "1")
    {
        const Value sample = must(readDocument(
            jsonOf("{'kind': 'cqb', 'version': 1, 'seed': 1, 'flashbangs': 2,"
                   "'map': ['#########', '#.......#', '#.......#', '#.......#', '####D####', '#.......#', '#.......#', "
                   "'#########'],"
                   "'squad': [{'id': 'point', 'at': [2, 6]}, {'id': 'second', 'at': [6, 6], 'down': false}],"
                   "'suspects': [{'id': 's1', 'at': [2, 1], 'behaviour': 'shoots'}], 'civilians': [{'id': 'c1', 'at': "
                   "[6, 1]}],"
                   "'orders': [{'time': 0, 'unit': 'second', 'do': 'clear', 'door': [4, 4], 'by': 'open'}]}")));
        return withAssignments(sample, std::array{Assignment{path.toStdString(), jsonOf(json)}});
    }

    static std::vector<std::string> rowsOf(const Document& document)
    {
        return {document.map.begin(), document.map.end()};
    }

private Q_SLOTS:
    void theSampleIsDoneWhateverTheSeed()
    {
        for (int seed = 0; seed < 200; ++seed) {
            const Simulation simulation =
                test::finished(must(sampleWith("seed", QString::number(seed))).as<Document>());
            QCOMPARE(test::outcomeOf(simulation), "done");
            QCOMPARE(simulation.tally().violations + simulation.tally().suspectsAtLarge +
                         simulation.tally().civiliansDown,
                     0);
        }
    }

    void theExportHasEveryActorAtEveryTick()
    {
        const Simulation simulation = test::finished(must(sampleWith()).as<Document>());
        const QJsonObject exported = playbench::test::parsed(simulation.exported());
        const QJsonArray ticks = exported["ticks"].toArray();
        QCOMPARE(ticks.size(), simulation.tick() + 1);
        QCOMPARE(ticks[60][u"time"].toDouble(), 1.0);
        QCOMPARE(
            ticks[0][u"units"][3].toObject(),
            QJsonObject({{"id", "c1"}, {"x", 208}, {"y", 48}, {"facing", std::numbers::pi / 2}, {"phase", "calm"}}));
        QCOMPARE(ticks.last()[u"units"][1][u"x"].toDouble(), simulation.world().actors()[1].position.x);
        const QJsonArray events = exported["events"].toArray();
        const auto thrown =
            std::find_if(events.begin(), events.end(), [](const auto& event) { return event[u"type"] == "flashbang"; });
        QVERIFY(thrown != events.end());
        QCOMPARE((*thrown)[u"rule"].toString(), "check.flashbang");
    }

    void badDocumentsAreRefusedWithPlaceAndCause()
    {
        QCOMPARE(refusal(sampleWith("map.2", "'#..#'")), "map.2: this row has 4 columns, but the first has 9");
        QVERIFY(refusal(sampleWith("map.1", "'#..x....#'")).startsWith("map.1: column 3 holds no tile"));
        QCOMPARE(refusal(sampleWith("map", "['" + QString(1025, '.') + "']")),
                 "map.0: 1025 columns are above the limit of 1024");
        QVERIFY(refusal(sampleWith("map", "['.'" + QString(",'.'").repeated(1024) + "]")).contains("limit of 1024"));
        QVERIFY(refusal(sampleWith("suspects", "[{}" + QString(",{}").repeated(253) + "]")).contains("limit of 256"));
        QVERIFY(refusal(sampleWith("squad.2", "{}")).contains("limit of 2"));
        QVERIFY(refusal(sampleWith("timeLimit", "3601")).contains("limit of 3600"));
        QVERIFY(refusal(sampleWith("doctrine.off.0", "check.cake")).contains("check.pie"));
    }

    void halfFinishedDocumentsRunAndExplainThemselves_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("finding");
        const auto add = [](const char* name, const char* path, const char* json, const char* outcome,
                            const char* finding) { QTest::newRow(name) << path << json << outcome << finding; };
        add("no map", "map", "[]", "blocked", "no-floor");
        add("empty rows", "map", "['', '']", "blocked", "no-floor");
        add("no squad", "squad", "[]", "blocked", "no-squad");
        add("no orders", "orders", "[]", "done", "no-orders");
        add("one member", "squad", "[{'id': 'second', 'at': [6, 6]}]", "done", "");
        add("all down", "squad", "[{'id': 'second', 'at': [6, 6], 'down': true}]", "squadDown", "order-blocked");
        add("point in a wall", "squad.0.at", "[0, 0]", "blocked", "unit-in-wall");
        add("second off the map", "squad.1.at", "[900, 900]", "blocked", "unit-in-wall");
        add("brushing a wall", "squad.1.at", "[7.45, 6.45]", "done", "");
        add("suspect off the map", "suspects.0.at", "[1023, 1023]", "done", "unit-in-wall");
        add("suspect in the door", "suspects.0.at", "[4, 4]", "done", "unit-in-wall");
        add("members in two rooms", "squad.1.at", "[6, 3]", "blocked", "order-blocked");
        add("order at a wall", "orders.0.door", "[2, 4]", "blocked", "order-blocked");
        add("stack with no door", "orders.0", "{'do': 'stack'}", "blocked", "order-blocked");
        add("move to nowhere", "orders.0.do", "move", "blocked", "no-destination");
        add("move into a wall", "orders.0", "{'do': 'move', 'to': [0, 0]}", "blocked", "order-blocked");
        add("unknown unit", "orders.0.unit", "third", "blocked", "unknown-unit");
        add("two of a name", "civilians.0.id", "s1", "done", "duplicate-id");
        add("door into a wall", "map.3", "'#...#...#'", "blocked", "door-leads-nowhere");
        add("open map edge", "map.0", "'.........'", "done", "");
        add("no time", "timeLimit", "0", "timeout", "timeout");
        add("failed expectation", "expect.0", "{'measure': 'pieTime'}", "done", "expectation");
    }

    void halfFinishedDocumentsRunAndExplainThemselves()
    {
        QFETCH(QString, path);
        QFETCH(QString, json);
        QFETCH(QString, finding);
        const Simulation simulation = test::finished(must(sampleWith(path, json)).as<Document>());
        QTEST(test::outcomeOf(simulation), "outcome");
        const QStringList codes = test::findingCodes(simulation);
        QVERIFY2(finding.isEmpty() ? codes.isEmpty() : codes.contains(finding), qPrintable(codes.join(", ")));
        QCOMPARE(playbench::test::parsed(simulation.exported())["ticks"].toArray().size(), simulation.tick() + 1);
    }

    void everyMeasureCopesWithAnyRun()
    {
        for (const auto& [path, json] : {std::pair{"squad", "[]"},
                                         {"map", "[]"},
                                         {"squad", "[{'id': 'second', 'at': [6, 6]}]"},
                                         {"timeLimit", "2"}}) {
            Document document = must(sampleWith(path, json)).as<Document>();
            for (std::size_t measure = 0; measure < choicesOf(Measure{}).size(); ++measure) {
                document.expect.push_back({static_cast<Measure>(measure), 1e6});
            }
            QCOMPARE(test::findingCodes(test::finished(document)).count("expectation"), std::ssize(document.expect));
        }
    }

    void aRoomBeyondTheEdgeGrowsTheMapAndShiftsEverything()
    {
        Document document = test::sketch({"###", "D1#", "###"});
        document.orders = {{.door = Int2(0, 1)}};
        QCOMPARE(drawRoom(document, {-1, 1}, {-2, -1}, Tile::Floor), Int2(3, 2));
        QCOMPARE(rowsOf(document), std::vector<std::string>({"######", "#..###", "#..###", "#..D.#", "######"}));
        QCOMPARE(document.squad[0].at, Vec2(4, 3));
        QCOMPARE(test::outcomeOf(test::finished(document)), "done");
    }

    void aRoomJoinsWhatItOverlapsAndIsWalledOffFromTheRest()
    {
        Document document = test::sketch({"#######", "#..#,,#", "#..#,,#", "#######"});
        drawRoom(document, {2, 1}, {3, 1}, Tile::Floor);
        QCOMPARE(rowsOf(document), std::vector<std::string>({"#######", "#...#,#", "#..##,#", "#######"}));
    }

    void aSlantingStrokeLeavesNoGap()
    {
        Document document = test::sketch({".....", ".....", "....."});
        paintStroke(document, {4, 2}, {0, 0}, Tile::Wall);
        QCOMPARE(rowsOf(document), std::vector<std::string>({"##...", ".###.", "...##"}));
    }

    void aDoorGoesThroughAThickWall()
    {
        Document document = test::sketch({"###########", "#.##.####.#", "###########"});
        paintStroke(document, {3, 1}, {3, 1}, Tile::Door);
        paintStroke(document, {5, 1}, {5, 1}, Tile::Door);
        QCOMPARE(document.map[1], "#.DD.D###.#");
    }

    void theMapGrowsNoFurtherThanTheLimit()
    {
        Document document;
        paintStroke(document, {-2000, 0}, {2000, 0}, Tile::Corridor);
        QCOMPARE(document.map[0].size(), 1024U);
        QCOMPARE(refusal(validate(Value::of(document))), "no error");
    }

    void actorsGoOnFreeGroundUnderFreshNames()
    {
        Document document = test::sketch({"....#"});
        QCOMPARE(placeActor(document, Role::Suspect, {4, 0}), std::nullopt);
        QCOMPARE(placeActor(document, Role::Suspect, {0, 0}), 0);
        QCOMPARE(placeActor(document, Role::Member, {0, 0}), std::nullopt);
        QCOMPARE(placeActor(document, Role::Member, {1, 0}), 0);
        QCOMPARE(placeActor(document, Role::Member, {2, 0}), 1);
        QCOMPARE(placeActor(document, Role::Member, {3, 0}), 1);
        QVERIFY(!moveActor(document, 2, {1, 0}));
        QVERIFY(moveActor(document, 2, {2, 0}));
        QCOMPARE(document.suspects[0].at, Vec2(2, 0));
        QCOMPARE(document.nameOf(0) + document.nameOf(1) + document.nameOf(2), "pointseconds1");
    }
};

PLAYBENCH_TEST(DocumentTest)

} // namespace playbench::cqb

#include "document_test.moc"
