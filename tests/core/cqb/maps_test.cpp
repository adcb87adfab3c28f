#include "core/base/random.h"
#include "core/cqb/map_edits.h"
#include "core/formats/exporter_list.h"
#include "core/formats/maps/legend.h"
#include "core/formats/maps/map_import.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace playbench::cqb {

class MapsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::string write(const QString& name, const QByteArray& text)
    {
        return playbench::test::createFile(m_folder.filePath(name), text).toStdString();
    }

    static QByteArray tmx(const QByteArray& body, const QByteArray& head = "width='4' height='3'")
    {
        return "<map orientation='orthogonal' tilewidth='32' tileheight='32' " + head + ">" + body + "</map>";
    }

    static QByteArray layer(const QByteArray& name, const QByteArray& csv)
    {
        return "<layer name='" + name + "' width='4' height='3'><data encoding='csv'>" + csv + "</data></layer>";
    }

    static Document importedFrom(const std::string& path, const std::vector<Assignment>& settings = {})
    {
        return playbench::test::must(importFile({.path = path, .settings = settings})).document.as<Document>();
    }

    static QString rowsOf(const Document& document)
    {
        QStringList rows;
        for (const std::string& row : document.map) {
            rows << QString::fromStdString(row);
        }
        return rows.join(' ');
    }

    QString planOf(const QByteArray& text, const std::vector<Assignment>& settings = {})
    {
        return rowsOf(importedFrom(write("a.tmx", text), settings));
    }

    static std::string sample(const QString& name)
    {
        return (qEnvironmentVariable("PLAYBENCH_SAMPLES") + '/' + name).toStdString();
    }

    static tiled::Map sampleMap(const QString& name)
    {
        return playbench::test::must(tiled::readMap(sample("tiled/" + name), largestMapSide));
    }

    static std::string asInTiled(const Document& document)
    {
        Document kept{.map = document.map,
                      .doors = document.doors,
                      .squad = document.squad,
                      .suspects = document.suspects,
                      .civilians = document.civilians};
        return toJson(Value::of(std::move(kept)));
    }

    std::string exported(const Document& document, const QString& name)
    {
        std::string text;
        const auto writer = name.endsWith("tmx") ? writeTmx : writeTmj;
        playbench::test::must(writer(Simulation(Value::of(document)),
                                     [&](std::string_view bytes) { return !text.append(bytes).empty(); }));
        return write(name, QByteArray::fromStdString(text));
    }

    static Document awkwardWarehouse()
    {
        Document document = playbench::test::example("cqb/warehouse").as<Document>();
        document.suspects[0].id = "<창고> & \"경비\"";
        document.suspects[1].at += Vec2(0.25, -0.125);
        document.squad[1].down = true;
        document.civilians[0].facing = 12.5;
        return document;
    }

private Q_SLOTS:
    void classAndTypeBothMakeDoors()
    {
        QCOMPARE(planOf(tmx(layer("Walls", "0,0,0,0, 1,1,1,1, 0,0,0,0") +
                            "<objectgroup><object class='door' x='0' y='32' width='32' height='32'/>"
                            "<object type='Door' x='64' y='34' width='64' height='6'/></objectgroup>")),
                 ".... D#DD ....");
    }

    void theWallsOfAFloorAreWalls()
    {
        QCOMPARE(planOf(tmx(layer("Floor 1 walls", "0,0,0,0, 1,1,1,1, 0,0,0,0") +
                            layer("Wall doors", "0,0,0,0, 0,1,0,0, 0,0,0,0"))),
                 ".... #D## ....");
    }

    void aFlippedTileObjectStandsOnItsBottomLeftCorner()
    {
        QCOMPARE(
            planOf(tmx("<tileset firstgid='1'><tile id='0' type='wall'/></tileset>"
                       "<objectgroup><object gid='2147483649' x='0' y='32' width='32' height='32'/></objectgroup>")),
            "#... .... ....");
    }

    void shapesAreTurnedAndOffsetWithTheirGroups()
    {
        QCOMPARE(planOf(tmx("<group name='Furniture' offsetx='32'><objectgroup><object x='32' y='0' width='64' "
                            "height='32' rotation='90'/></objectgroup></group>"
                            "<objectgroup name='wall_2'><object x='80' y='80'><polyline points='0,0 32,0 "
                            "32,-64'/></object></objectgroup>")),
                 ".f.# .f.# ..##");
    }

    void aChunkLeftOfTheOriginKeepsWallsAndPeopleAlignedThroughAReload()
    {
        const auto withChunks = [&](const QByteArray& more) {
            return write("a.tmx",
                         tmx("<layer name='walls'><data encoding='csv'><chunk x='-32' y='0' width='3' "
                             "height='2'>1,0,1,1,1,1</chunk>" +
                                 more +
                                 "</data></layer><objectgroup><object type='suspect' name='s' x='-976' "
                                 "y='16'><point/><properties>"
                                 "<property name='behaviour' value='ignores'/></properties></object></objectgroup>",
                             "infinite='1'"));
        };
        Document document = importedFrom(withChunks(""));
        QCOMPARE(rowsOf(document), "#.# ###");
        QCOMPARE(document.suspects.at(0).at, Vec2(1, 0));
        QCOMPARE(document.suspects[0].behaviour, Behaviour::Ignores);

        document.orders = {{.task = Task::Move, .to = Vec2(1, 0)}};
        withChunks("<chunk x='-34' y='-1' width='1' height='1'>1</chunk>");
        document = playbench::test::must(withFreshMap(document));
        QCOMPARE(rowsOf(document), "#.... ..#.# ..###");
        QCOMPARE(document.suspects.at(0).at, Vec2(3, 1));
        QCOMPARE(document.orders.at(0).to, Vec2(3, 1));
    }

    void peopleMoveWithABuildingThatAResizeMoves()
    {
        const Document building = playbench::test::example("cqb/office").as<Document>();
        const auto writeAt = [&](Int2 offset, Int2 growth, bool isInField) {
            const Int2 size = mapSize(building) + growth;
            QByteArray text =
                QStringLiteral("type octile\nheight %1\nwidth %2\nmap\n").arg(size.y).arg(size.x).toUtf8();
            forEachTile(Int2(0), size - 1, [&](Int2 tile) {
                const bool isNew = glm::clamp(tile - offset, Int2(0), mapSize(building) - 1) != tile - offset;
                text += (isNew ? isInField : tileIn(building, tile - offset) != Tile::Wall) ? "." : "@";
                text += tile.x == size.x - 1 ? "\n" : "";
            });
            return write("office.map", text);
        };
        Random random(4);
        for (int round = 0; round < 40; ++round) {
            Document document = importedFrom(writeAt({}, {}, false));
            const Vec2 start = document.squad.at(0).at;
            const Int2 growth(random.below(9), random.below(9));
            const Int2 offset(random.below(growth.x + 1), random.below(growth.y + 1));
            writeAt(offset, growth, round % 2 == 0);
            document = playbench::test::must(withFreshMap(document));
            QCOMPARE(document.squad.at(0).at, start + Vec2(offset));
            QCOMPARE(playbench::test::must(withFreshMap(document)).squad.at(0).at, start + Vec2(offset));
            if (round % 2 == 1) {
                writeAt({}, {}, false);
                QCOMPARE(playbench::test::must(withFreshMap(document)).squad.at(0).at, start);
            }
        }
    }

    void theSourceSaysWhichLayersAndTilesAreWhat()
    {
        const QByteArray map =
            tmx(layer("Ground", "1,1,1,1, 1,2,2,1, 1,1,1,0") + layer("벽 Top", "5,6,7,0, 0,0,0,0, 0,0,0,0"));
        QCOMPARE(planOf(map), ".... .... ...#");
        QCOMPARE(planOf(map, {{"source.walls", "벽 top"}, {"source.doors", "6"}, {"source.corridors", "2-3, 0"}}),
                 "#D#. .,,. ...,");

        MapSource source{write("a.tmx", map)};
        assignInLegend(source, "Ground", Tile::Wall);
        assignInLegend(source, "ground", Tile::Corridor);
        const SourcePart ground = playbench::test::must(surveySource(source)).parts.at(0);
        QCOMPARE(ground.uses, 11U);
        QCOMPARE(ground.meaning, Tile::Corridor);
    }

    void templatesAndExternalTilesetsLendTheirClasses()
    {
        write("set.tsj", R"({"type": "tileset", "objectalignment": "topleft", "tiles": [{"id": 2, "class": "furniture"},
            {"id": 3, "properties": [{"name": "collides", "type": "bool", "value": true}]}]})");
        write("desk.tx",
              "<template><tileset firstgid='1' source='set.tsj'/><object gid='3' width='64' height='32'/></template>");
        QCOMPARE(planOf(tmx("<tileset firstgid='10' source='set.tsj'/>" + layer("a", "13,0,0,0, 0,0,0,0, 0,0,0,0") +
                            "<objectgroup><object template='desk.tx' x='32' y='32'/><object template='desk.tx' "
                            "type='door' x='0' y='64' width='32'/></objectgroup>")),
                 "#... .ff. D...");
    }

    void aMapThatCannotBeUsedIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* cause, const QByteArray& text, const char* name = "a.tmx") {
            QTest::newRow(cause) << QString(name) << text << QString(cause);
        };
        const auto packed = [](const QByteArray& how, const QByteArray& bytes) {
            return tmx("<layer name='a' width='4' height='3'><data encoding='base64' compression='" + how + "'>" +
                       bytes.toBase64() + "</data></layer>");
        };
        add("the map is isometric", tmx("").replace("orthogonal", "isometric"));
        add("the map is hexagonal", R"({"type": "map", "orientation": "hexagonal"})", "a.tmj");
        add("cannot read the tileset \"gone.tsx\"", tmx("<tileset firstgid='1' source='gone.tsx'/>"));
        add("cannot read the template \"gone.tx\"", tmx("<objectgroup><object template='gone.tx'/></objectgroup>"));
        add("is no tileset", tmx("<tileset firstgid='1' source='a.tmx'/>"));
        add("a Tiled tileset, not a map", "<tileset/>");
        add("not a Tiled map", R"({"kind": "cqb"})", "a.json");
        add("a.tmx:2: broken XML", "<map>\n<layer></map>");
        add("layer \"a\": its data holds 2 tiles, but its size needs 12", tmx(layer("a", "1,2")));
        add("value 2 of its data is no tile number", tmx(layer("a", "1,x")));
        add("zlib data is damaged, or holds more", packed("zlib", qCompress(QByteArray(1 << 20, 0)).mid(4)));
        add("zstd data is damaged", packed("zstd", "junk"));
        add("unknown compression \"lzma\"", packed("lzma", "junk"));
        add("above the limit of 1024 x 1024", tmx("", "width='100000' height='100000'"));
        add("span 5001 x 1 tiles",
            tmx("<objectgroup><object x='0' y='0'/><object x='160000' y='0'/></objectgroup>", "infinite='1'"));
        add("object 3: its position", tmx("<objectgroup><object id='3' x='1e99'/></objectgroup>"));
        add("nested deeper", tmx(QByteArray("<group>").repeated(99) + QByteArray("</group>").repeated(99)));
        add("a.map:6: row 2 has 1 cells", "type octile\nheight 2\nwidth 2\nmap\n..\n.\n", "a.map");
        add("ends after 1 of its 2 rows", "type octile\nheight 2\nwidth 2\nmap\n..\n", "a.map");
        add("width must be a whole number from 1 to the limit", "type octile\nheight 2\nwidth 2000\nmap\n", "a.map");
    }

    void aMapThatCannotBeUsedIsRefusedWithTheCause()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const QString message = playbench::test::refusal(importFile({write(name, text)}));
        QVERIFY2(message.contains(cause) && message.contains(name), qPrintable(message));
    }

    void aGridKeepsItsGround()
    {
        QCOMPARE(rowsOf(importedFrom(
                     write("격자.MAP", "\xEF\xBB\xBFtype octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.G@T\r\nSWO.\r\n"))),
                 "..## .f#.");
    }

    void exportsReadBackTheSame()
    {
        for (const char* name : {"out.tmx", "out.tmj"}) {
            QCOMPARE(asInTiled(importedFrom(exported(awkwardWarehouse(), name))), asInTiled(awkwardWarehouse()));
        }
    }

    void tiledItselfOpensTheExports()
    {
        if (QStandardPaths::findExecutable("tiled").isEmpty()) {
            QSKIP("Tiled is not installed");
        }
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
            qputenv(folder, m_folder.path().toUtf8());
        }
        for (const char* name : {"out.tmx", "out.tmj"}) {
            const QString rewritten = m_folder.filePath(QString(name) + ".json");
            const QString ours = QString::fromStdString(exported(awkwardWarehouse(), name));
            QCOMPARE(playbench::test::runProgram("tiled", {"--export-map", "json", ours, rewritten}).code, 0);
            const QJsonValue layers = QJsonDocument::fromJson(playbench::test::contentsOf(rewritten))["layers"];
            QCOMPARE(layers[0]["data"].toArray().size(), 38 * 22);
            QCOMPARE(layers[1]["objects"].toArray().size(), awkwardWarehouse().actorCount() + 2);
            QCOMPARE(asInTiled(importedFrom(rewritten.toStdString())), asInTiled(awkwardWarehouse()));
        }
        const QString picture = m_folder.filePath("out.ppm");
        QCOMPARE(playbench::test::runProgram("tmxrasterizer", {m_folder.filePath("out.tmx"), picture}).code, 0);
        QVERIFY(playbench::test::contentsOf(picture).contains(
            QByteArray::fromHex("e0b060").repeated(64))); // The double door.
    }

    void everyTiledSampleLoadsWithItsKnownTiles()
    {
        if (!qEnvironmentVariableIsSet("PLAYBENCH_SAMPLES")) {
            QSKIP("PLAYBENCH_SAMPLES is not set");
        }
        int count = 0;
        for (QDirIterator files(sample("tiled").c_str(), {"*.tmx", "map.json"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext(); ++count) {
            QCOMPARE(playbench::test::refusal(importFile({files.next().toStdString()})), "no error");
        }
        QCOMPARE(count, 21);
        const tiled::Layer csv = sampleMap("rs-tiled/tiled_csv.tmx").layers.at(0);
        QCOMPARE(csv.tileCount(), 161U);
        QCOMPARE(csv.chunks.at(0).size, Int2(100, 100));
        for (const QString name : {"base64_external", "base64_zlib", "base64_gzip", "base64_zstandard"}) {
            QCOMPARE(sampleMap("rs-tiled/tiled_" + name + ".tmx").layers.at(0).chunks.at(0).tiles, csv.chunks[0].tiles);
        }
        const auto xmlTiles =
            playbench::test::contentsOf(sample("tiled/rs-tiled/tiled_xml.tmx").c_str()).count("<tile gid=");
        QCOMPARE(static_cast<qsizetype>(sampleMap("rs-tiled/tiled_xml.tmx").layers.at(0).tileCount()), xmlTiles);
        std::vector<std::uint32_t> counting(48);
        std::iota(counting.begin(), counting.end(), 1);
        for (const QString name : {"all_layer_types/map.tmx", "all_layer_types/map.json", "b64/map.json",
                                   "b64_gzip/map.json", "b64_zlib/map.json", "b64_zstd/map.json"}) {
            const tiled::Chunk chunk = sampleMap("pytiled_parser/layer_tests/" + name).layers.at(0).chunks.at(0);
            QCOMPARE(chunk.size, Int2(8, 6));
            QCOMPARE(chunk.tiles, counting);
        }
        const tiled::Map infinite = sampleMap("rs-tiled/tiled_base64_zlib_infinite.tmx");
        QCOMPARE(infinite.layers.at(0).tileCount(), 2304U);
        QCOMPARE(infinite.layers.at(1).tileCount(), 273U);
        QCOMPARE(infinite.layers.at(2).tileCount(), 3U);
        QCOMPARE(infinite.layers[0].chunks.at(0).corner.x, -32);
        QCOMPARE(sampleMap("rs-tiled/tiled_group_layers.tmx").layers.at(2).labels,
                 tiled::Labels({"tile-3", "group-3", "group-2"}));
    }

    void pathsMatchEveryOptimalLengthOfTheGridSamples()
    {
        if (!qEnvironmentVariableIsSet("PLAYBENCH_SAMPLES")) {
            QSKIP("PLAYBENCH_SAMPLES is not set");
        }
        TileSearch search;
        for (const auto& [map, tasks] : {std::pair("room-32-32-4.map", "room-32-32-4-even-1.scen"),
                                         {"room-64-64-8.map", "room-64-64-8-even-1.scen"},
                                         {"8room_000.map", "8room_000.map.scen"}}) {
            const Terrain terrain(std::make_shared<FloorPlan>(importedFrom(sample(QString("grids/") + map)).mapRows()));
            const auto all = playbench::test::readGridTasks(sample(QString("grids/") + tasks).c_str());
            QVERIFY(all.size() > 100);
            for (const auto& [from, to, optimal] : all) {
                const std::vector<Int2> path = search.shortestPath(terrain, from, to);
                double length = 0;
                for (std::size_t i = 1; i < path.size(); ++i) {
                    QVERIFY(terrain.canWalk(centreOf(path[i - 1]), centreOf(path[i]), 1));
                    length += glm::distance(Vec2(path[i - 1]), Vec2(path[i]));
                }
                COMPARE_NEAR(length, optimal, optimal * 1e-5); // The files give six digits.
            }
        }
    }

    void changesToPeopleInTheFileJoinThoseMadeHere()
    {
        const auto save = [&](const QList<std::pair<QByteArray, int>>& suspects) {
            QByteArray objects;
            for (const auto& [name, column] : suspects) {
                objects += "<object type='suspect' name='" + name + "' x='" + QByteArray::number((32 * column) + 16) +
                           "' y='48'><point/></object>";
            }
            return write("a.tmx", tmx("<objectgroup>" + objects + "</objectgroup>"));
        };
        const auto suspectsOf = [](const Document& document) {
            QStringList words;
            for (const Suspect& suspect : document.suspects) {
                words.append(QString("%1@%2,%3").arg(suspect.id.c_str()).arg(suspect.at.x).arg(suspect.at.y));
            }
            return words.join(' ');
        };
        Document document = importedFrom(save({{"moved", 0}, {"kept", 1}, {"gone", 2}, {"deleted", 3}}));
        const Vec2 start = document.squad.at(0).at;
        document.suspects.at(1).at.y = 2;
        document.suspects.back() = {"new", {3, 2}};
        growToHold(document, {-2, -1}, {0, 0});
        QVERIFY(!hasFileChanged(*document.source));

        save({{"moved", 2}, {"kept", 1}, {"deleted", 3}, {"new", 0}});
        QVERIFY(hasFileChanged(*document.source));
        for (int round = 0; round < 2; ++round) {
            document = playbench::test::must(withFreshMap(document));
            QCOMPARE(suspectsOf(document), "moved@2,1 kept@1,2 new@0,1 s1@3,2");
            QCOMPARE(document.squad.at(0).at, start);
            QVERIFY(!hasFileChanged(*document.source));
        }

        const Imported copies =
            playbench::test::must(importFile({.path = save({{"s1", 0}, {"s1", 1}, {"s1", 2}, {"s1", 3}})}));
        QVERIFY(std::ranges::contains(copies.notes,
                                      "People renamed, as another has their name: s1 → s2, s1 → s3, s1 → s4."));
        document = copies.document.as<Document>();
        document.suspects.at(2).at.y = 2;
        save({{"s1", 0}, {"s1", 2}, {"s1", 3}});
        QCOMPARE(suspectsOf(playbench::test::must(withFreshMap(document))), "s1@0,1 s2@2,2 s3@3,1");
    }
};

PLAYBENCH_TEST(MapsTest)

} // namespace playbench::cqb

#include "maps_test.moc"
