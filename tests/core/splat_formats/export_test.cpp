#include "core/base/random.h"
#include "core/splat/display/palette.h"
#include "core/splat/display/plate_meshes.h"
#include "core/splat/paint/stamp_shapes.h"
#include "core/splat/study/open_floor.h"
#include "tests/core/splat_formats/models.h"
#include "tests/support/documents.h"

#include <QImage>
#include <QJsonArray>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace playbench::splat {
namespace {

QRgb rgbOf(Colour colour)
{
    return qRgb(colour[0], colour[1], colour[2]);
}

QImage textureOf(const aiScene& scene, const aiMesh& mesh)
{
    aiString name;
    scene.mMaterials[mesh.mMaterialIndex]->GetTexture(aiTextureType_DIFFUSE, 0, &name);
    const aiTexture* file = scene.GetEmbeddedTexture(name.C_Str());
    return file == nullptr
               ? QImage()
               : QImage::fromData(reinterpret_cast<const uchar*>(file->pcData), static_cast<int>(file->mWidth));
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Assimp::Importer m_reader;

    const aiScene& sceneOf(const QByteArray& glb)
    {
        return *m_reader.ReadFileFromMemory(glb.data(), glb.size(), 0, "glb");
    }

private Q_SLOTS:
    void theMaskAndTheMappingShowTheInkAtEveryPoint()
    {
        const SplatRun run = runOf(test::example("splat/skate-yard").as<Document>());
        const QImage mask = QImage::fromData(exported(run, "png"));
        const QJsonArray charts = test::parsed(run.exported())[u"charts"].toArray();
        Random random(1);
        int inked = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const SurfacePoint point =
                *run.level().nearest({random.between(0, 12), random.between(0, 2), random.between(0, 9)});
            const auto pixel = [&](QStringView key) {
                const QJsonValue row = charts[run.level().facets()[point.facet].chart][key];
                return static_cast<int>(
                    glm::dot(Vec3(row[0].toDouble(), row[1].toDouble(), row[2].toDouble()), point.position) +
                    row[3].toDouble());
            };
            const auto team = run.ink().teamAt(run.level().spotOf(point));
            if (team && liesOver(run.level().facets()[point.facet].corners, run.level().facets()[point.facet].normal,
                                 point.position, -0.01)) {
                QCOMPARE(mask.pixel(pixel(u"toX"), pixel(u"toY")), rgbOf(teamColours[*team]));
                ++inked;
            }
        }
        QCOMPARE_GT(inked, 100);
        double blue = 0;
        for (int y = 0; y < mask.height(); ++y) {
            blue += static_cast<double>(std::count(mask.scanLine(y), mask.scanLine(y) + mask.width(), 3));
        }
        COMPARE_NEAR(blue / (96 * 96) / run.metrics().as<Metrics>().teamArea[1], 1, 0.005);
    }

    void theCsvHasALineForEachBurst()
    {
        const SplatRun run = runOf(test::example("splat/over-the-edge").as<Document>());
        const QByteArrayList lines = exported(run, "csv").trimmed().split('\n');
        QCOMPARE(lines.size(), 8);
        QCOMPARE(lines[0].split(',')[6], "teamArea1");
        QCOMPARE(lines[7].split(',')[6].toDouble(), run.metrics().as<Metrics>().teamArea[1]);
    }

    void spritesHoldTheStainsOfTheirSeeds()
    {
        Document document;
        document.seed = 40;
        document.sprites = {.columns = 3, .lines = 2, .cellSize = 400};
        const SplatRun run = runOf(document);
        const QImage sprites = QImage::fromData(exported(run, "sprites.png"));
        const QImage normals = QImage::fromData(exported(run, "normals.png"));
        QCOMPARE(sprites.size(), QSize(1200, 800));
        const double pixelsPerRadius = 197 / widestReach(document, 40, 6);
        for (int sprite = 0; sprite < 6; ++sprite) {
            const QPoint middle((sprite % 3 * 400) + 200, (sprite / 3 * 400) + 200);
            for (const Ellipse& shape : flatShapesOf(makeBurst(document, 40 + sprite, pixelsPerRadius))) {
                QVERIFY(shape.halfWidth < 3 ||
                        qAlpha(sprites.pixel(middle + QPointF(shape.centre.x - 0.5, -shape.centre.y - 0.5).toPoint())) >
                            200);
            }
            QCOMPARE(qAlpha(sprites.pixel(middle - QPoint(200, 200))), 0);
            QCOMPARE(normals.pixel(middle), qRgb(128, 128, 255));
        }

        document.randomness = false;
        const QImage disc = QImage::fromData(exported(runOf(document), "normals.png"));
        QVERIFY(qRed(disc.pixel(395, 200)) > 150 && qGreen(disc.pixel(200, 4)) > 150);
    }

    void aFullyPaintedCubeIsBakedWithNoSeam()
    {
        Document document = importedFrom(test::createFile(m_folder.filePath("cube.obj"), cubeObj(1.37)));
        document.bombs = {{.team = 1, .radius = 9}};
        const SplatRun run = runOf(document);
        QVERIFY(run.metrics().as<Metrics>().teamPercent[1] == 100);
        const aiScene& scene = sceneOf(exported(run, "glb"));
        int taps = 0;
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            const QImage texture = textureOf(scene, *mesh);
            for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces)) {
                for (int step = 0; step < 300; ++step) {
                    // Along each edge, the four texels that bilinear filtering reads.
                    const aiVector3D from = mesh->mTextureCoords[0][face.mIndices[step % 3]];
                    const aiVector3D uv = from + ((mesh->mTextureCoords[0][face.mIndices[(step + 1) % 3]] - from) *
                                                  (static_cast<float>(step) / 299));
                    const QPoint first(qFloor((uv.x * texture.width()) - 0.5),
                                       qFloor(((1 - uv.y) * texture.height()) - 0.5));
                    for (const QPoint tap : {QPoint(0, 0), QPoint(1, 0), QPoint(0, 1), QPoint(1, 1)}) {
                        QCOMPARE(texture.pixel(first + tap), rgbOf(teamColours[1]));
                        ++taps;
                    }
                }
            }
        }
        QCOMPARE_GE(taps, 12 * 1200);
    }

    void theLevelGlbKeepsNamesAndMaterialsAndMatchesTheRuntime()
    {
        QImage wood(4, 4, QImage::Format_RGB32);
        wood.fill(Qt::darkYellow);
        QVERIFY(wood.save(m_folder.filePath("wood.png")));
        test::createFile(m_folder.filePath("crate.mtl"), "newmtl Wood\nmap_Kd wood.png\n");
        Document document;
        document.meshes = {{.file = test::createFile(m_folder.filePath("crate.obj"),
                                                     cubeObj(1, "mtllib crate.mtl\no 상자\nusemtl Wood\n"))
                                        .toStdString(),
                            .at = {3, -0.5, 3}}};
        const SplatRun run = runOf(document);
        const aiScene& scene = sceneOf(exported(run, "level.glb"));
        QVERIFY(scene.mRootNode->FindNode("room") != nullptr);
        const aiNode* crate = scene.mRootNode->FindNode("상자");
        QVERIFY(crate != nullptr);
        const aiMesh& part = *scene.mMeshes[crate->mMeshes[0]];
        QCOMPARE(scene.mMaterials[part.mMaterialIndex]->GetName().C_Str(), "Wood");
        QCOMPARE(textureOf(scene, part).pixelColor(1, 1), QColor(Qt::darkYellow));
        // The floor cuts the crate in half, and so its UVs too.
        const std::span ownUvs(part.mTextureCoords[0], part.mNumVertices);
        QVERIFY(std::ranges::all_of(ownUvs, [](aiVector3D uv) {
            return std::abs(std::remainder(uv.x, 0.5)) + std::abs(std::remainder(uv.y, 0.5)) < 1e-5;
        }));
        QVERIFY(std::ranges::any_of(
            ownUvs, [](aiVector3D uv) { return std::abs(uv.x - 0.5) < 1e-5 || std::abs(uv.y - 0.5) < 1e-5; }));

        auto pages = makePlateMeshes(Atlas(run.ink().sharedLevel()));
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
            for (unsigned i = 0; i < mesh->mNumVertices; ++i) {
                auto& page = pages.at(static_cast<std::size_t>(mesh->mTextureCoords[2][i].x));
                const auto same = std::ranges::find_if(page, [&](const PlateVertex& vertex) {
                    return aiVector3D(vertex.position[0], vertex.position[1], vertex.position[2]) ==
                               mesh->mVertices[i] &&
                           aiVector3D(vertex.uv[0], 1 - vertex.uv[1], 0).Equal(mesh->mTextureCoords[1][i], 1e-6F);
                });
                QVERIFY(same != page.end());
                page.erase(same);
            }
        }
        QVERIFY(std::ranges::all_of(pages, &std::vector<PlateVertex>::empty));
    }
};

PLAYBENCH_TEST(ExportTest)

} // namespace playbench::splat

#include "export_test.moc"
