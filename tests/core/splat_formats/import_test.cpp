#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "core/formats/document_file.h"
#include "core/formats/splat/model_import.h"
#include "core/formats/splat/model_store.h"
#include "core/splat/match.h"
#include "tests/core/splat_formats/models.h"

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>

#include <set>

namespace playbench::splat {

using test::createFile;
using test::must;
using test::refusal;

class ImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static double areaOfModel(const TriangleMesh& model)
    {
        double area = 0;
        for (const auto& [a, b, c] : model.triangles) {
            area +=
                glm::length(glm::cross(model.corners[b] - model.corners[a], model.corners[c] - model.corners[a])) / 2;
        }
        return area;
    }

private Q_SLOTS:
    void aSampleHasItsListedAreaAndTakesInkEverywhere_data()
    {
        QTest::addColumn<int>("triangles");
        QTest::addColumn<double>("area");
        QTest::newRow("kenney-arena/stairs.glb") << 44 << 3.6613;
        QTest::newRow("kenney-arena/wall-gate.glb") << 322 << 5.0722;
        QTest::newRow("kaykit/Primitive_Stairs.obj") << 68 << 82.0;
        QTest::newRow("gazebo/gazebo.obj") << 730 << 214.32;
        QTest::newRow("assimp-obj/concave_polygon.obj") << 64 << 0.2455;
        QTest::newRow("khronos/Box.glb") << 12 << 6.0;
        QTest::newRow("khronos/Fox/Fox.gltf") << 576 << 15071.0;
        QTest::newRow("khronos/Mesh_PrimitiveMode_04.gltf") << 2 << 1.0;
        QTest::newRow("spot/spot.obj") << 5856 << 5.7095;
    }
    void aSampleHasItsListedAreaAndTakesInkEverywhere()
    {
        if (qEnvironmentVariableIsEmpty("PLAYBENCH_SAMPLES")) {
            QSKIP("PLAYBENCH_SAMPLES is not set");
        }
        QFETCH(const int, triangles);
        QFETCH(const double, area);
        const Document document =
            importedFrom(qEnvironmentVariable("PLAYBENCH_SAMPLES") + "/models/" + QTest::currentDataTag());
        const SplatRun bare = runOf(document);
        const Level& level = bare.level();
        QCOMPARE(std::ssize(level.scenery().models[0]->triangles), triangles);
        COMPARE_NEAR(areaOfModel(*level.scenery().models[0]) / area, 1, 1e-4);
        QVERIFY(glm::length(level.bounds().size()) > 1 && glm::length(level.bounds().size()) < 20);

        // Bombs of an ordinary size, each on a facet that is still bare, then a large one on each island.
        Match match(bare);
        std::set<const Island*> flooded;
        for (const double radius : {0.5, 1000.0}) {
            for (int index = 0; index < std::ssize(level.facets()); ++index) {
                const SurfacePoint middle{middleOf(level.facets()[index].corners), index};
                if (radius > 1 ? flooded.insert(&level.islandOf(index)).second
                               : !match.ink().teamAt(level.spotOf(middle))) {
                    const auto thrown = must(
                        match.add({.at = middle.position, .normal = level.facets()[index].normal, .radius = radius}));
                    QCOMPARE(thrown.burst->outcome, Burst::Outcome::Painted);
                    const Polygon& corners = level.facets()[index].corners;
                    const bool holdsATexel =
                        areaOf(corners) * document.texelsPerMetre > glm::length(Bounds3::of(corners).size());
                    QVERIFY(!holdsATexel || match.ink().teamAt(level.spotOf(middle)) == 0);
                }
            }
        }
        QVERIFY2(match.metrics().teamPercent[0] == 100,
                 qPrintable(QString::number(match.metrics().teamPercent[0], 'g', 12)));
    }

    void everyFormatGivesTheSameCube_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("obj") << "큐브.OBJ";
        QTest::newRow("gltf2") << "cube.gltf";
        QTest::newRow("glb2") << "cube.glb";
    }
    void everyFormatGivesTheSameCube()
    {
        QFETCH(const QString, name);
        const QByteArray source = cubeObj(2);
        Assimp::Importer reader;
        const aiScene* scene = reader.ReadFileFromMemory(source.data(), source.size(), 0, "obj");
        QCOMPARE(Assimp::Exporter().Export(scene, QTest::currentDataTag(), m_folder.filePath(name).toStdString()),
                 AI_SUCCESS);
        const Document document = importedFrom(m_folder.filePath(name));
        QCOMPARE(document.meshes[0].scale, 1.0);
        COMPARE_NEAR(runOf(document).level().paintableArea(), 24, 1e-4);
    }

    void anFbxInCentimetresComesInMetres()
    {
        const QByteArray wall =
            "; FBX 7.4.0 project file\n"
            "FBXHeaderExtension: {\n FBXVersion: 7400\n}\n"
            "GlobalSettings: {\n Properties70: {\n P: \"UnitScaleFactor\", \"double\", \"Number\", \"\",1\n }\n}\n"
            "Objects: {\n Geometry: 1, \"Geometry::\", \"Mesh\" {\n"
            " Vertices: *12 {\n a: 0,0,0,30,0,0,30,20,0,0,20,0\n }\n PolygonVertexIndex: *4 {\n a: 0,1,2,-4\n }\n }\n"
            " Model: 2, \"Model::Wall\", \"Mesh\" {\n Version: 232\n }\n}\n"
            "Connections: {\n C: \"OO\",2,0\n C: \"OO\",1,2\n}\n";
        COMPARE_NEAR(runOf(importedFrom(createFile(m_folder.filePath("wall.fbx"), wall))).level().paintableArea(), 0.06,
                     1e-6);
    }

    void oddUnitsGetASensibleScale()
    {
        for (const auto& [side, scale] : {std::pair(3.0, 1.0), {300.0, 0.01}, {30'000.0, 0.001}, {0.003, 100.0}}) {
            QCOMPARE(
                importedFrom(createFile(m_folder.filePath(QString("%1.obj").arg(side)), cubeObj(side))).meshes[0].scale,
                scale);
        }
    }

    void aMissingTextureIsOnlyNoted()
    {
        createFile(m_folder.filePath("wood.mtl"), "newmtl wood\nmap_Kd gone.png\n");
        const QString path = createFile(m_folder.filePath("wood.obj"), cubeObj(1, "mtllib wood.mtl\nusemtl wood\n"));
        QVERIFY(must(importFile({path.toStdString()})).notes.back().ends_with("gone.png."));
    }

    void aGltfNamesItsFilesByUris()
    {
        constexpr std::array<float, 9> corners{0, 0, 0, 0, 0, 2, 2, 0, 0};
        createFile(m_folder.filePath("바닥 1.bin"), {reinterpret_cast<const char*>(corners.data()), sizeof corners});
        createFile(m_folder.filePath("wood floor.png"), "\x89PNG");
        const QString path = createFile(m_folder.filePath("floor.gltf"), R"({"asset": {"version": "2.0"},
            "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "material": 0}]}],
            "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
            "textures": [{"source": 0}], "images": [{"uri": "wood%20floor.png"}],
            "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}],
            "buffers": [{"uri": "%EB%B0%94%EB%8B%A5%201.bin", "byteLength": 36}]})");
        const auto model = must(loadModel(path.toStdString()));
        QCOMPARE(areaOfModel(*model), 2);
        QVERIFY(model->materials[model->partOf(0).material].texture == "\x89PNG");
    }

    void facesThatShareUvsShareNoInk()
    {
        Document document = importedFrom(createFile(m_folder.filePath("cube.obj"), cubeObj(8)));
        const Bounds3 bounds = runOf(document).level().bounds();
        document.bombs = {{.at = {bounds.centre().x, bounds.high.y, bounds.centre().z}, .radius = 1}};
        const SplatRun run = runOf(document);
        for (const Vec3 side : {Vec3(0, 4, 0), {4, 0, 0}, {-4, 0, 0}, {0, 0, 4}, {0, 0, -4}}) {
            const Spot middle = run.level().spotOf(*run.level().nearest(bounds.centre() + side));
            QCOMPARE(run.ink().teamAt(middle) == 0, side.y > 0);
        }
    }

    void aBrokenFileIsNamed()
    {
        const QByteArray glb = exported(runOf({}), "level.glb");
        for (const auto& [name, bytes] : {std::pair("cut.glb", glb.first(glb.size() / 2)),
                                          {"empty.obj", ""},
                                          {"words.gltf", "hello"},
                                          {"points.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 1 1\nl 1 2\n"},
                                          {"index.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 9\n"},
                                          {"flat.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"},
                                          {"words.fbx", "hello"}}) {
            const QString path = createFile(m_folder.filePath(name), bytes);
            QVERIFY2(refusal(importFile({path.toStdString()})).startsWith(path + ':'), name);
        }
        Document moved;
        moved.meshes = {{.file = "/nowhere/stairs.glb"}};
        QVERIFY(refusal(finishedRunWithFiles(Value::of(moved))).startsWith("meshes.0.file: /nowhere/stairs.glb: "));
    }

    void textAsEditorsSaveItIsReadOrTheCauseIsNamed()
    {
        const auto read = [&](const QString& name, const QByteArray& bytes) {
            return importFile({createFile(m_folder.filePath(name), bytes).toStdString()});
        };
        // Without its first corner this would be a triangle of twice the area.
        const Imported marked = must(read("marked.obj", "\xEF\xBB\xBFv 0 0 0\nv 0 0 1\nv 1 0 0\nv 2 0 1\nf 1 2 3\n"));
        COMPARE_NEAR(runOf(marked.document.as<Document>()).level().paintableArea(), 0.5, 1e-9);
        QVERIFY(refusal(read("comma.gltf", "{\n\"scene\": 0,\n}")).contains("comma.gltf:3: not valid JSON"));
        QVERIFY(refusal(read("nothing.fbx", "")).endsWith("nothing.fbx: the file is empty"));
        QVERIFY(refusal(read("wide.obj", QByteArray("\xFF\xFEv\0 \0", 6))).endsWith("save it as UTF-8"));
    }

    void aPropStandsWhereItIsPutAndInkClimbsIt()
    {
        const QString path = createFile(m_folder.filePath("prop.obj"), cubeObj(137));
        Document document;
        document.randomness = false;
        document.meshes = {must(importProp(path.toStdString(), [](Vec2) { return Vec3(6, 0, 6); }, 5)).mesh};
        document.bombs = {{.at = {6, 0, 6.9}}};
        const SplatRun run = runOf(document);
        COMPARE_NEAR(run.level().paintableArea(), 288 + (4 * 1.37 * 1.37), 1e-3);
        QCOMPARE(run.ink().teamAt(run.level().spotOf(*run.level().nearest({6, 0.7, 6.7}))), 0);
    }

    void aChangedFileIsReadAgain()
    {
        const QString path = createFile(m_folder.filePath("growing.obj"), cubeObj(1));
        const Document document = importedFrom(path);
        const SplatRun before = runOf(document);
        QCOMPARE(must(loadModel(path.toStdString())), before.level().scenery().models[0]);
        createFile(path, cubeObj(10));
        QCOMPARE(runOf(document).level().paintableArea(), 600.0);
    }

    void theLevelExportNeedsNoFileAndPaintsAlike()
    {
        Document document;
        const std::string path = createFile(m_folder.filePath("twice.obj"), cubeObj()).toStdString();
        document.meshes = {{.file = path, .at = {4, 0, 4}, .turn = 30},
                           {.file = path, .at = {5.5, 0, 4}, .scale = 0.7}};
        document.bombs = {{.at = {5, 0, 5}, .radius = 1.5}};
        document.nextRadius = 0.85;
        const SplatRun designed = runOf(document);
        const QByteArray json = exported(designed, "level.json");
        QVERIFY(!json.contains(m_folder.path().toUtf8()));
        Document level = must(readDocument(json.toStdString())).as<Document>();
        QCOMPARE(level.models.size(), 1U);
        QCOMPARE(level.nextRadius, 0.85);
        level.bombs = document.bombs;
        QCOMPARE(must(finishedRun(Value::of(level)))->hash(), designed.hash());
    }
};

PLAYBENCH_TEST(ImportTest)

} // namespace playbench::splat

#include "import_test.moc"
