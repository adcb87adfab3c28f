#include "core/splat/splat_lab.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

namespace playbench::splat::test {
namespace {

using playbench::test::must;
using playbench::test::refusal;

constexpr int gridSize = 6;

/// Counts the faces between a free cell and a filled cell, the floor or a wall. Undersides take no ink.
int exposedUnitFaces(const Document& document)
{
    const auto isFilled = [&](Vec3 cell) {
        return std::ranges::any_of(
            document.boxes, [&](const Box& box) { return glm::clamp(cell + 0.5, box.min, box.max) == cell + 0.5; });
    };
    int faces = 0;
    for (int index = 0; index < gridSize * gridSize * gridSize; ++index) {
        const int x = index % gridSize;
        const int y = index / gridSize / gridSize;
        const int z = index / gridSize % gridSize;
        const Vec3 cell(x, y, z);
        for (const Vec3 step : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(0, -1, 0)}) {
            const Vec3 next = cell + step;
            const bool isOutside = glm::clamp(next, 0.0, gridSize - 1.0) != next;
            faces += !isFilled(cell) && (isOutside || isFilled(next)) ? 1 : 0;
        }
    }
    return faces;
}

} // namespace

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void hiddenAreaIsNotPaintable()
    {
        const auto area = [](std::initializer_list<Box> boxes) {
            return metricsOf(finished(plainRoom(boxes))).paintableArea;
        };
        QVERIFY(area({}) == 288);
        QVERIFY(area({{{2, 0, 2}, {4, 1, 4}}}) == 296);
        QCOMPARE(area({{{2, 0, 2}, {4, 1, 4}}, {{2, 0, 2}, {4, 1, 4}}}), 296.0);
        QCOMPARE(area({{{2, 0, 2}, {4, 1, 4}}, {{4, 0, 2}, {6, 1, 4}}}), 288.0 + 12);
        QCOMPARE(area({{{0, 0, 0}, {2, 1, 2}}}), 288.0);
        QCOMPARE(area({{{0, 0, 4}, {1, 4, 5}}}), 288.0 - 3 + 12 + 1);
        QCOMPARE(area({{{-1, -1, 4}, {1, 1, 5}}}), 288.0 + 2);
        QCOMPARE(area({{{2.013, 0, 2.2}, {3.5, 0.77, 2.22}}}), 288 + (2 * 0.77 * (1.487 + 0.02)));
    }

    void overlappingBoxesAgreeWithACountOfCells()
    {
        Random random(3);
        for (int trial = 0; trial < 60; ++trial) {
            Document document = plainRoom();
            document.room = Vec3(gridSize);
            document.texelsPerMetre = 8;
            for (int i = 0; i < 6; ++i) {
                const Vec3 low{random.below(5), random.below(3), random.below(5)};
                const Vec3 size{1 + random.below(3), 1 + random.below(3), 1 + random.below(3)};
                document.boxes.edit().push_back({low, low + size});
            }
            QCOMPARE(metricsOf(finished(document)).paintableArea, static_cast<double>(exposedUnitFaces(document)));
        }
    }

    void aDomeHidesItsDiscOfFloor()
    {
        Document document = plainRoom();
        document.spheres = {{.at = {6, 0.5, 6}, .radius = 2}};
        const double cap = 2 * pi * 2 * 2.5;
        const double disc = pi * (4 - 0.25);
        COMPARE_NEAR(metricsOf(finished(document)).paintableArea, 288 + cap - disc, 0.05);
    }

    void aFullyPaintedArenaReadsExactlyAHundredPercent()
    {
        Document document =
            plainRoom({{{2, 0, 2}, {4, 1, 4}}, {{3.3, 0, 3.1}, {5.01, 1.7, 3.12}}, {{0, 0, 8}, {1, 4, 9}}});
        document.spheres = {{.at = {8, 0.4, 8}, .radius = 1.3}};
        Assets assets;
        addModel(document, assets, unitCube(), {8, 0, 2}, 1.37);
        for (const int density : {7, 64, 100}) {
            document.texelsPerMetre = density;
            const Metrics metrics = metricsOf(withBomb(document, {.team = 2, .radius = 40}, assets));
            QVERIFY2(metrics.teamPercent[2] == 100, qPrintable(QString::number(metrics.teamPercent[2], 'g', 12)));
            QVERIFY(metrics.teamArea[2] == metrics.paintableArea);
        }
    }

    void aVastBombCoversAllThatItCanWalkToAndNothingElse()
    {
        Document document = plainRoom({{{1, 0, 1}, {5, 1, 5}}, {{9, 2, 9}, {10, 3, 10}}});
        document.spheres = {{.at = {5, 0, 5}, .radius = 1.5}, {.at = {6.3, 0.2, 5.5}, .radius = 1.2}};
        const Metrics metrics = metricsOf(withBomb(document, {.at = {1, 0, 9}, .radius = 1000}));
        COMPARE_NEAR(metrics.paintableArea - metrics.teamArea[0], 5, 1e-6); // The floating box.
    }

    void aCubeAloneIsPaintedOnAllSixFaces()
    {
        Document document = plainRoom();
        document.room.reset();
        Assets assets;
        addModel(document, assets, unitCube());
        const Metrics metrics = metricsOf(withBomb(document, {.at = {0.5, 1, 0.5}, .radius = 2.1}, assets));
        QVERIFY(metrics.paintableArea == 6 && metrics.teamArea[0] == 6);
    }

    void aFlatModelIsOneChartHoweverManyTriangles()
    {
        TriangleMesh floor;
        addQuad(floor, Vec3(0), {0, 0, 8}, {8, 0, 0}, 40);
        Document document = plainRoom();
        document.room.reset();
        Assets assets;
        addModel(document, assets, floor);
        const SplatRun run = finished(document, assets);
        QCOMPARE(run.level().charts().size(), 1U);
        QCOMPARE(run.level().charts()[0].seams.size(), 4U);
    }

    void aSliverSmallerThanATexelStillCounts()
    {
        Document document = plainRoom();
        document.room.reset();
        document.texelsPerMetre = 4;
        Assets assets;
        addModel(document, assets, {{{0, 0, 0}, {1, 0, 0.51}, {1, 0, 0.5}}, {{0, 1, 2}}});
        const Metrics metrics = metricsOf(withBomb(document, {.at = {0.5, 0, 0.25}, .radius = 2}, assets));
        QCOMPARE(metrics.teamArea[0], 0.005);
    }

    void limitsAreRefusedByName()
    {
        Document vast = plainRoom();
        vast.room = Vec3(600, 3, 600);
        QVERIFY(refusal(start(vast)).contains("2^30 texels"));

        vast.room = Vec3(512, 0, 512);
        vast.texelsPerMetre = 64;
        vast.spheres = {{.at = {-500, 0, 0}, .radius = 400}};
        QCOMPARE(refusal(start(vast)), "no error");
        vast.boxes = {{{1, 0, 1}, {2, 1, 2}}};
        QVERIFY(refusal(start(vast)).contains("2^30 texels"));

        Document fine = plainRoom();
        fine.spheres = {{.detail = 8}, {.detail = 8}};
        QCOMPARE(refusal(start(fine)), "spheres.1: the level has more than the limit of 2,000,000 triangles");

        Document crowded = plainRoom();
        crowded.boxes.edit().resize(3000);
        QVERIFY(refusal(start(crowded)).contains("overlap"));

        QVERIFY(refusal(start(plainRoom({{{1, 0, 1}, {1, 1, 2}}}))).startsWith("boxes.0.max"));
    }

    void badModelsAreRefused()
    {
        Document document = plainRoom();
        document.meshes = {{.file = "stairs.glb"}};
        QCOMPARE(refusal(start(document)),
                 "meshes.0.file: the model \"stairs.glb\" is not loaded; a game needs the level export");
        for (const TriangleMesh& model :
             {TriangleMesh{{Vec3(0)}, {{0, 1, -1}}}, TriangleMesh{{Vec3(NAN)}, {{0, 0, 0}}}}) {
            const Assets assets{{{"stairs.glb", std::make_shared<TriangleMesh>(model)}}};
            QVERIFY(refusal(start(document, assets)).startsWith("meshes.0: a "));
        }
    }

    void theLevelIsReusedUntilTheSceneryChanges()
    {
        Document document = plainRoom({Box{}});
        const SplatRun first = finished(document);
        const auto sharesLevel = [&] {
            const auto run = must(lab().start(Value::of(document), {}, &first));
            return &static_cast<const SplatRun&>(*run).level() == &first.level();
        };
        document.bombs = {Bomb{}};
        document.features.lobes = false;
        QVERIFY(sharesLevel());
        document.boxes.edit()[0].max.y = 2;
        QVERIFY(!sharesLevel());
    }
};

PLAYBENCH_TEST(LevelTest)

} // namespace playbench::splat::test

#include "level_test.moc"
