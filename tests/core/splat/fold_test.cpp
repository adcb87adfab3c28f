#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

namespace playbench::splat::test {
namespace {

/// Shortest ways across a floor among boxes too tall to cross, by way of their corners.
class FloorDistances {
public:
    FloorDistances(const Document& document, Vec2 source) : m_stops{{source, 0}}
    {
        for (const Box& box : document.boxes) {
            m_boxes.push_back({{box.min.x, box.min.z}, {box.max.x, box.max.z}});
            for (const double x : {box.min.x, box.max.x}) {
                m_stops.insert(m_stops.end(), {{{x, box.min.z}, 1e9}, {{x, box.max.z}, 1e9}});
            }
        }
        for (std::size_t round = 0; round < m_stops.size(); ++round) {
            for (auto& [at, distance] : m_stops) {
                distance = std::min(distance, to(at));
            }
        }
    }

    [[nodiscard]] double to(Vec2 point) const
    {
        double best = 1e9;
        for (const auto& stop : m_stops) {
            const double total = stop.second + glm::distance(stop.first, point);
            const auto blocks = [&](const Bounds2& box) {
                return box.grown(-1e-9).meetsRay(point, stop.first - point, 1);
            };
            best = total < best && std::ranges::none_of(m_boxes, blocks) ? total : best;
        }
        return best;
    }

private:
    std::vector<Bounds2> m_boxes;
    std::vector<std::pair<Vec2, double>> m_stops;
};

double inkedWhere(const SplatRun& run, const std::function<bool(const Texel&)>& isCounted)
{
    double area = 0;
    forEachTexel(run, [&](const Texel& texel) { area += texel.team >= 0 && isCounted(texel) ? texel.area : 0; });
    return area;
}

Document withoutRoom()
{
    Document document = plainRoom();
    document.room.reset();
    return document;
}

} // namespace

class FoldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCircleKeepsItsAreaOverEdges_data()
    {
        QTest::addColumn<Vec3>("at");
        QTest::addColumn<double>("turns");
        QTest::newRow("open floor") << Vec3(8.21, 0, 8.37) << 1.0;
        QTest::newRow("up a wall") << Vec3(11.7, 0, 8) << 1.0;
        QTest::newRow("on the foot of a wall") << Vec3(12, 0, 8) << 1.0;
        QTest::newRow("from a wall down to the floor") << Vec3(8, 0.4, 12) << 1.0;
        QTest::newRow("from wall to wall") << Vec3(11.5, 1.5, 12) << 1.0;
        QTest::newRow("up a box") << Vec3(5.2, 0, 3.5) << 1.0;
        QTest::newRow("down from a top") << Vec3(4.8, 1.5, 3.5) << 1.0;
        QTest::newRow("over a step") << Vec3(8, 0, 2.8) << 1.0;
        QTest::newRow("in the corner of the room") << Vec3(12, 0, 12) << 0.75;
        QTest::newRow("on the top corner of a box") << Vec3(5, 1.5, 5) << 0.75;
        QTest::newRow("at the bottom corner of a box") << Vec3(5, 0, 5) << 1.25;
        QTest::newRow("on the top edge of a wall") << Vec3(8, 3, 12) << 0.5;
    }

    void aCircleKeepsItsAreaOverEdges()
    {
        QFETCH(Vec3, at);
        QFETCH(double, turns);
        const Document document = plainRoom({{{2, 0, 2}, {5, 1.5, 5}}, {{6.5, 0, 3}, {10, 0.2, 3.2}}});
        COMPARE_NEAR(inkedArea(withBomb(document, {.at = at})) / (turns * pi), 1, 0.01);
    }

    void inkFillsTheWedgeBehindACorner()
    {
        // The surface around the foot of a box has a quarter turn more than a plane.
        const Document document = plainRoom({{{1, 0, 1}, {6, 3, 6}}});
        for (int degrees = -80; degrees < 180; degrees += 25) {
            const Vec2 offset = exact::directionDegrees(degrees) * 0.5;
            const double area = inkedArea(withBomb(document, {.at = {6 + offset.x, 0, 6 + offset.y}, .radius = 2}));
            COMPARE_NEAR(area, (pi * 4) + (pi / 4 * 1.5 * 1.5), 0.03);
        }
    }

    void theFloorIsInkedAsFarAsTheShortestWayReaches()
    {
        Random random(11);
        for (int trial = 0; trial < 12; ++trial) {
            Document document = plainRoom();
            document.room = Vec3(8, 1, 8);
            document.texelsPerMetre = 24;
            for (int i = 0; i < 6; ++i) {
                const Vec3 low{random.between(0.5, 5.5), 0, random.between(0.5, 5.5)};
                const double thickness = random.between(0.02, 0.8);
                document.boxes.edit().push_back(
                    {low, low + (i % 2 == 0 ? Vec3(2, 9, thickness) : Vec3(thickness, 9, 2))});
            }
            const Vec3 at = finished(document).level().nearest({4, 0, 4}, Vec3(0, 1, 0))->position;
            const FloorDistances distances(document, {at.x, at.z});
            int wrong = 0;
            forEachTexel(withBomb(document, {.at = at, .normal = Vec3(0, 1, 0), .radius = 3.5}),
                         [&](const Texel& texel) {
                             if (texel.position.y == 0) {
                                 const double spare = 3.5 - distances.to({texel.position.x, texel.position.z});
                                 wrong += std::abs(spare) > 0.015 && (spare > 0) != (texel.team == 0) ? 1 : 0;
                             }
                         });
            QVERIFY2(wrong == 0, qPrintable(QString("%1 texels in trial %2").arg(wrong).arg(trial)));
        }
    }

    void aCircleOnASphereIsACap()
    {
        Document document = withoutRoom();
        document.spheres = {{.at = Vec3(0), .radius = 1.5}};
        Random random(5);
        for (const double radius : {0.4, 0.75, 1.0, 1.5, 2.3, 3.0, 4.0}) {
            for (int trial = 0; trial < 4; ++trial) {
                const Vec3 at{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
                const SplatRun run = withBomb(document, {.at = glm::normalize(at) * 1.5, .radius = radius});
                COMPARE_NEAR(inkedArea(run) / (2 * pi * 1.5 * 1.5 * (1 - std::cos(radius / 1.5))), 1, 0.02);
                double worst = 0;
                forEachTexel(run, [&](const Texel& texel) {
                    const double along = 1.5 * std::acos(glm::dot(glm::normalize(texel.position), glm::normalize(at)));
                    worst = std::max(worst, texel.team == 0 ? along - radius : radius - along);
                });
                QCOMPARE_LT(worst, 0.04 * radius);
            }
        }
    }

    void theBackOfAThinWallStaysClean()
    {
        Document document = plainRoom({{{1, 0, 6}, {11, 6, 6.02}}});
        document.randomness = true;
        for (const Placement placement : {Placement::Walk, Placement::Ray}) {
            document.placement = placement;
            const SplatRun run = withBomb(document, {.at = {6, 0.5, 6.01}, .normal = Vec3(0.6, 0.3, -1)});
            QCOMPARE_GT(inkedArea(run), 1.0);
            QCOMPARE(inkedWhere(run, [](const Texel& texel) { return texel.position.z > 6.001; }), 0.0);
        }
    }

    void aSheetWithNoThicknessStopsInkFromBothSides()
    {
        TriangleMesh sheet;
        addQuad(sheet, {2, 0, 6}, {8, 0, 0}, {0, 3, 0}, 3);
        Document document = plainRoom();
        Assets assets;
        addModel(document, assets, sheet);
        const SplatRun front = withBomb(document, {.at = {6, 0, 6.3}}, assets);
        COMPARE_NEAR(inkedArea(front) / pi, 1, 0.01);
        QCOMPARE(inkedWhere(front, [](const Texel& texel) { return texel.position.z < 5.999; }), 0.0);
        const SplatRun back = withBomb(document, {.at = {6, 0, 5.7}}, assets);
        QCOMPARE(inkedWhere(back, [](const Texel& texel) { return texel.position.z > 5.999; }), 0.0);
    }

    void inkClimbsAPropThatMerelyStandsOnTheFloor()
    {
        Document document = plainRoom();
        Assets assets;
        addModel(document, assets, openCylinder(0.8, 2, 48), {6, 0, 6});
        const SplatRun run = withBomb(document, {.at = {7.1, 0, 6}}, assets);
        for (int step = 0; step < 13; ++step) {
            QCOMPARE(teamAt(run, {6.8, 0.03 + (step * 0.05), 6}, Vec3(1, 0, 0)), 0);
        }
        QCOMPARE(teamAt(run, {6.8, 0.75, 6}), -1);
        const auto isInside = [](const Texel& texel) { return glm::distance(texel.position, Vec3(6, 0, 6)) < 0.75; };
        QCOMPARE(inkedWhere(run, isInside), 0.0);
    }

    void inkLeavesNoGapsOnTheWayUpADome()
    {
        Document document = plainRoom();
        document.spheres = {{.at = {6, 0, 6}, .radius = 1.5}};
        const Vec3 at(7.8, 0, 6.2);
        const SplatRun run = withBomb(document, {.at = at, .radius = 1.6});
        int wrong = 0;
        forEachTexel(run, [&](const Texel& texel) {
            const double straight = glm::distance(texel.position, at);
            wrong += (texel.team == 0 ? straight > 1.65 : straight < 1.1) ? 1 : 0;
        });
        QCOMPARE(wrong, 0);
    }

    void aBurstMarksOnlyTheInstanceThatItHits()
    {
        Document document = withoutRoom();
        Assets assets;
        addModel(document, assets, unitCube());
        document.meshes.edit().push_back({document.meshes[0].file, {1.05, 0, 0}});
        const SplatRun run = withBomb(document, {.at = {0.5, 1, 0.5}, .radius = 0.45}, assets);
        COMPARE_NEAR(inkedArea(run) / (pi * 0.45 * 0.45), 1, 0.01);
        QCOMPARE(inkedWhere(run, [](const Texel& texel) { return texel.position.x > 1.01 || texel.normal.y < 1; }),
                 0.0);
    }

    void scaledFloorsTakeTheSameRoundStain()
    {
        for (const Vec2 size : {Vec2(1, 1), Vec2(10, 10), Vec2(10, 1)}) {
            TriangleMesh floor;
            addQuad(floor, {-size.x / 20, 0, -size.y / 20}, {0, 0, size.y / 10}, {size.x / 10, 0, 0});
            Document document = withoutRoom();
            Assets assets;
            addModel(document, assets, floor, Vec3(0), 10);
            const SplatRun run = withBomb(document, {.at = Vec3(0), .radius = 0.45}, assets);
            COMPARE_NEAR(inkedArea(run) / (pi * 0.45 * 0.45), 1, 0.01);
            QCOMPARE(inkedWhere(run, [](const Texel& texel) { return glm::length(texel.position) > 0.4501; }), 0.0);
        }
    }

    void areasAgreeAtEveryDensity()
    {
        Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}});
        document.randomness = true;
        Random random(8);
        addRandomBombs(document, 20, random);
        document.texelsPerMetre = 128;
        const double fine = inkedArea(finished(document));
        for (const int density : {32, 64}) {
            document.texelsPerMetre = density;
            COMPARE_NEAR(inkedArea(finished(document)) / fine, 1, 0.005);
        }
    }

    void aRayWetsASideOnlyAsHighAsItStartedAndMissesItFromTheTop()
    {
        Document document = plainRoom({{{2, 0, 2}, {4, 1.5, 4}}});
        document.randomness = true;
        const auto sideAbove = [&](Placement placement, Vec3 at, double height) {
            document.placement = placement;
            return inkedWhere(withBomb(document, {.at = at}),
                              [&](const Texel& texel) { return texel.normal.y == 0 && texel.position.y > height; });
        };
        QCOMPARE_GT(sideAbove(Placement::Ray, {4.2, 0, 3}, 0), 0.1);
        QCOMPARE(sideAbove(Placement::Ray, {4.2, 0, 3}, document.rayHeight), 0.0);
        QCOMPARE_GT(sideAbove(Placement::Walk, {4.2, 0, 3}, document.rayHeight), 0.2);
        QCOMPARE(sideAbove(Placement::Ray, {3.8, 1.5, 3}, 0), 0.0);
        QCOMPARE_GT(sideAbove(Placement::Walk, {3.8, 1.5, 3}, 0), 0.5);
    }

    void aWholeBurstFoldedUpAWallIsTheFlatOneBent()
    {
        Document document = plainRoom();
        document.randomness = true;
        const SplatRun flat = withBomb(document, {.at = {6, 0, 6}, .seed = 4});
        const SplatRun bent = withBomb(document, {.at = {11.75, 0, 6}, .seed = 4});
        int wrong = 0;
        forEachTexel(bent, [&](const Texel& texel) {
            const Vec3 unfolded(texel.position.x + texel.position.y - 5.75, 0, texel.position.z);
            if (glm::distance(unfolded, Vec3(6, 0, 6)) < 2.7) {
                wrong += teamAt(flat, unfolded) != texel.team ? 1 : 0;
            }
        });
        QCOMPARE_LE(wrong, 2); // Texel centres within rounding of an outline.
    }
};

PLAYBENCH_TEST(FoldTest)

} // namespace playbench::splat::test

#include "fold_test.moc"
