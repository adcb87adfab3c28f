#include "core/splat/study/bots.h"
#include "core/splat/study/free_floor.h"
#include "core/splat/study/object_edits.h"
#include "core/splat/study/open_floor.h"
#include "core/splat/study/presets.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

namespace playbench::splat::test {

class StudyTest : public QObject {
    Q_OBJECT

    /// A pyramid that stands on its tip.
    static TriangleMesh spinningTop()
    {
        return {{{0, 0, 0}, {-1, 1, -1}, {1, 1, -1}, {1, 1, 1}, {-1, 1, 1}},
                {{0, 1, 2}, {0, 2, 3}, {0, 3, 4}, {0, 4, 1}, {1, 3, 2}, {1, 4, 3}}};
    }

private Q_SLOTS:
    void aHoveringMeshIsReportedAndSetDown()
    {
        Document document = plainRoom();
        Assets assets;
        addModel(document, assets, unitCube(), {2, 0, 2});
        addModel(document, assets, unitCube(), {5, 0.02, 5});
        addModel(document, assets, unitCube(), {8, 1.5, 8});
        const Bomb beside{.at = {5.5, 0, 4.8}};
        const SplatRun hovering = withBomb(document, beside, assets);
        QCOMPARE(teamAt(hovering, {5.5, 0.3, 5}), -1);
        QCOMPARE(hovering.findings().size(), 1U);
        QCOMPARE(hovering.findings()[0].path, "meshes.1");

        const SplatRun standing = withBomb(withMeshesSetDown(document, hovering.level()), beside, assets);
        QCOMPARE(teamAt(standing, {5.5, 0.3, 5}), 0);
        QVERIFY(standing.findings().empty());
        QCOMPARE(standing.document().meshes[2].at.y, 1.5);
    }

    void aMeshHoversBesideAWallOrAPostButNotOnALowBox()
    {
        Document document = plainRoom({{{5.4, 0, 4.5}, {5.6, 0.8, 5.2}}, {{8, 0, 8}, {8.6, 0.1, 10}}});
        Assets assets;
        addModel(document, assets, unitCube(), {-0.5, 0.17, 2});
        addModel(document, assets, unitCube(), {5, 0.17, 5});
        addModel(document, assets, unitCube(), {8.1, 0.1, 8.5});
        const SplatRun hovering = finished(document, assets);
        QCOMPARE(hovering.findings().size(), 2U);

        const SplatRun standing = finished(withMeshesSetDown(document, hovering.level()), assets);
        QVERIFY(standing.findings().empty());
        QCOMPARE(standing.document().meshes[0].at.y, -0.001);
        QCOMPARE(standing.document().meshes[1].at.y, -0.001);
        QCOMPARE(standing.document().meshes[2].at.y, 0.1);
    }

    void equalAreaBurstsAreWithinOnePercentWhateverTheSeed()
    {
        for (const Preset& preset : allPresets()) {
            Document document;
            document.room = Vec3(12, 0, 12) * preset.radius;
            // The promise is for a radius of 64 texels or more; below that the texels' own error passes 1%.
            document.texelsPerMetre = static_cast<int>(std::ceil(64 / preset.radius));
            document.burst = preset.shape;
            document.equalArea = true;
            QVERIFY(validate(Value::of(document)));
            for (std::uint32_t seed = 0; seed < 150; ++seed) {
                const double area =
                    inkedArea(withBomb(document, {.at = *document.room / 2.0, .radius = preset.radius, .seed = seed}));
                COMPARE_NEAR(area / (pi * preset.radius * preset.radius), 1, 0.01);
            }
        }
    }

    void theFairnessStudyAgreesWithRealThrows()
    {
        const Document document;
        const Fairness fairness = *measureFairness(document, 1.5, 200, [] { return true; });
        QCOMPARE(fairness.throws.size(), 200U);
        for (const auto& [area, seed] : {fairness.throws.front(), fairness.throws[77], fairness.throws.back()}) {
            COMPARE_NEAR(inkedArea(withBomb(document, {.radius = 1.5, .seed = seed})) / area, 1, 0.005);
        }
        QVERIFY(fairness.deviation > 0.03 * fairness.mean && fairness.deviation < 0.1 * fairness.mean);
        QVERIFY(!measureFairness(document, 1, 200, [] { return false; }));
    }

    void onlySurfacesFacingUpScoreWhenChosen()
    {
        Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}});
        document.scoring = Scoring::FacingUp;
        const SplatRun run = withBomb(document, {.at = {0, 0, 6}, .normal = Vec3(0, 1, 0), .radius = 1.5});
        QCOMPARE(metricsOf(run).paintableArea, 296.0);
        QCOMPARE(metricsOf(run).scoredArea, 144.0);
        COMPARE_NEAR(metricsOf(run).teamArea[0], pi * 1.5 * 1.5 / 2, 0.02);
        QCOMPARE(teamAt(run, {0, 1, 6}), 0);
        QVERIFY(metricsOf(withBomb(document, {.radius = 50})).teamPercent[0] == 100);
    }

    void botsCoverMoreThanChanceDoes()
    {
        Document chosen;
        Document blind;
        Random random(1);
        const std::vector<Bomb> bombs = botBombs(finished(chosen), {.teams = {1}, .bombs = 60});
        QCOMPARE(botBombs(finished(chosen), {}, [](int soFar) { return soFar < 3; }).size(), 3U);
        chosen.bombs = SharedList<Bomb>(bombs);
        for (Bomb bomb : bombs) {
            bomb.at = {random.between(0, 12), 0, random.between(0, 12)};
            bomb.normal.reset();
            blind.bombs.edit().push_back(bomb);
        }
        QCOMPARE_GT(metricsOf(finished(chosen)).teamArea[1], 1.1 * metricsOf(finished(blind)).teamArea[1]);
        chosen.room.reset();
        QVERIFY(botBombs(finished(chosen), {}).empty());
    }

    void aResizeKeepsTheOtherSideAndNeverTurnsInsideOut()
    {
        Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}});
        Assets assets;
        addModel(document, assets, unitCube(), {7, 0, 7}, 2);
        const auto boundsAfter = [&](const std::string& path, Vec3 direction, double distance) {
            const Bounds3 before = *boundsOf(document, path, finished(document, assets).level());
            const Document after = withResize(document, path, before, direction, distance);
            return *boundsOf(after, path, finished(after, assets).level());
        };
        QCOMPARE(boundsAfter("boxes.0", {-1, 0, 0}, 0.5).low, Vec3(1.5, 0, 2));
        QCOMPARE(boundsAfter("boxes.0", {0, 0, 1}, -9).high, Vec3(4, 1, 2.05));
        QCOMPARE(boundsAfter("meshes.0", {0, 1, 0}, 1).low, Vec3(6.5, 0, 6.5));
        QCOMPARE(boundsAfter("meshes.0", {0, 1, 0}, 1).high, Vec3(9.5, 3, 9.5));
    }

    void fingersStayWholeOnACurve()
    {
        Document document;
        document.room.reset();
        document.features.droplets = false;
        document.spheres = {{.at = Vec3(0), .radius = 2, .detail = 5}};
        for (std::uint32_t seed = 0; seed < 5; ++seed) {
            const Bomb bomb{.at = {0.3, 2, 0.2}, .radius = 1.2, .seed = seed};
            const SplatRun run = withBomb(document, bomb);
            auto site = BurstSite::find(run.level(), document, bomb);
            for (const Stamp& stamp : makeBurst(document, seed, bomb.radius)) {
                const Vec3 landed = run.level().positionOf(site->land(stamp)->end.spot);
                const double arc =
                    2 *
                    std::acos(std::min(1.0, glm::dot(glm::normalize(landed), glm::normalize(site->point().position))));
                COMPARE_NEAR(arc, stamp.distance, (0.005 * stamp.distance) + 0.001);
                QCOMPARE(teamAt(run, landed), 0);
            }
        }
    }

    void aPropAvoidsWhatStandsOnTheFloorOfALevelWithoutARoom()
    {
        Document document;
        document.room.reset();
        document.boxes = {{{0, 1, 0}, {12, 2, 12}}, {{5, 2, 5}, {7, 2.013, 7}}, {{1, 4, 1}, {3, 5, 3}}};
        const SplatRun run = finished(document);
        QCOMPARE(FreeFloor(run.level()).placeFor({10, 2, 2}, {1, 1}), Vec3(10, 2, 2));
        for (const Vec3 wanted : {Vec3(6, 2.013, 6), Vec3(2, 2, 2)}) {
            const Vec3 place = FreeFloor(run.level()).placeFor(wanted, {1, 1});
            QCOMPARE(place.y, 2);
            QCOMPARE_GT(std::min(glm::distance(place, Vec3(6, 2, 6)), glm::distance(place, Vec3(2, 2, 2))), 3);
        }
    }

    void newPropsOverlapNeitherEachOtherNorWhatStandsThere()
    {
        const SplatRun run = finished(plainRoom({{{5, 0, 5}, {7, 1, 7}}}));
        FreeFloor floor(run.level());
        std::vector<Vec3> places{{6, 0, 6}};
        for (int prop = 0; prop < 4; ++prop) {
            // Open floor, but too near the box for a prop that is 2 m wide.
            const Vec3 place = floor.placeFor({4.5, 0, 6}, {1, 1});
            QCOMPARE(place.y, 0);
            QVERIFY(std::min(place.x, place.z) >= 1 && std::max(place.x, place.z) <= 11);
            for (const Vec3& other : places) {
                QCOMPARE_GT(std::max(std::abs(place.x - other.x), std::abs(place.z - other.z)), 2);
            }
            floor.occupy(place, {1, 1});
            places.push_back(place);
        }
    }

    void aMeshStandsThoughAnotherObjectHidesItsFoot()
    {
        Document document = plainRoom({{{5.9, 0, 5.9}, {6.1, 2, 6.1}}});
        Assets assets;
        addModel(document, assets, spinningTop(), {6, -0.001, 6});
        QVERIFY(finished(document, assets).findings().empty());
        document.meshes.edit()[0].at.y = 0.05;
        const SplatRun hovering = finished(document, assets);
        QCOMPARE(hovering.findings().size(), 1U);
        QCOMPARE(withMeshesSetDown(document, hovering.level()).meshes[0].at.y, -0.001);
    }

    void aSunkenMeshIsRaisedOntoWhatItPassesThrough()
    {
        Document document = plainRoom({{{6, 0, 6}, {9, 1, 9}}});
        Assets assets;
        addModel(document, assets, unitCube(), {2, -0.5, 2});
        addModel(document, assets, unitCube(), {7, 0.6, 7});
        addModel(document, assets, unitCube(), {4, -0.05, 2});
        const SplatRun sunken = finished(document, assets);
        QCOMPARE(sunken.findings().size(), 1U);
        QCOMPARE(sunken.findings()[0].path, "meshes.0");
        QVERIFY(sunken.findings()[0].message.contains("0.500 m"));

        for (std::size_t mesh = 0; mesh < 3; ++mesh) {
            document = withMeshSetDown(document, sunken.level(), mesh);
            QCOMPARE(document.meshes[mesh].at.y, mesh == 1 ? 0.999 : -0.001);
        }
        const SplatRun standing = finished(document, assets);
        QVERIFY(standing.findings().empty());
        for (std::size_t mesh = 0; mesh < 3; ++mesh) {
            QVERIFY(withMeshSetDown(document, standing.level(), mesh).meshes[mesh] == document.meshes[mesh]);
        }
    }

    void aMeshThatWasStoodStaysAndGetsNoFindingInAnyCrowd()
    {
        QRandomGenerator random(7);
        const auto between = [&](double low, double high) { return toThousandths(low + random.bounded(high - low)); };
        for (int round = 0; round < 200; ++round) {
            Document document = plainRoom();
            document.texelsPerMetre = 4;
            Assets assets;
            for (int mesh = 0; mesh < 3; ++mesh) {
                addModel(document, assets, random.bounded(2) == 0 ? unitCube() : spinningTop(),
                         {between(5, 7), mesh == 0 ? between(-0.6, 1.2) : -0.001, between(5, 7)});
            }
            document = withMeshSetDown(document, finished(document, assets).level(), 0);
            const SplatRun standing = finished(document, assets);
            const auto isAboutFooting = [](const Finding& finding) { return finding.code.ends_with("-mesh"); };
            QVERIFY2(std::ranges::none_of(standing.findings(), isAboutFooting), QByteArray::number(round));
            QVERIFY2(withMeshSetDown(document, standing.level(), 0).meshes[0] == document.meshes[0],
                     QByteArray::number(round));
        }
    }

    void everyPresetIsFairAtTheDensityThatIsAdvised()
    {
        for (const Preset& preset : allPresets()) {
            Document document;
            document.burst = preset.shape;
            document.equalArea = true;
            document.texelsPerMetre = densityForEqualArea(preset.radius);
            const Fairness fairness =
                measureFairness(document, preset.radius, 2000, [] { return true; }).value_or(Fairness());
            const double circle = std::numbers::pi * preset.radius * preset.radius;
            COMPARE_NEAR(fairness.throws.at(0).area / circle, 1, 0.01);
            COMPARE_NEAR(fairness.throws.back().area / circle, 1, 0.01);
        }
    }
};

PLAYBENCH_TEST(StudyTest)

} // namespace playbench::splat::test

#include "study_test.moc"

#include <QRandomGenerator>
