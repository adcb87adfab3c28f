#include "core/cqb/space/doorway.h"
#include "core/cqb/space/field_of_view.h"
#include "core/cqb/space/route.h"
#include "tests/core/cqb/scenes.h"
#include "tests/support/test.h"

namespace playbench::cqb {

class SpaceTest : public QObject {
    Q_OBJECT

    static constexpr int side = 14;

    static Terrain terrainOf(const std::vector<std::string>& rows)
    {
        return Terrain(std::make_shared<FloorPlan>(rows));
    }

    static Terrain rubble(Random& random)
    {
        std::vector<std::string> rows(side, std::string(side, '.'));
        for (std::string& row : rows) {
            std::ranges::generate(row, [&] { return "##fD................"[random.below(20)]; });
        }
        return terrainOf(rows);
    }

    static Vec2 anyPoint(Random& random)
    {
        const double x = random.between(0, side * tileSize);
        return {x, random.between(0, side * tileSize)};
    }

    /// Clips the segment to each tile's square in turn.
    static bool meetsNoBlocker(const Terrain& terrain, Vec2 a, Vec2 b)
    {
        for (int index = 0; index < side * side; ++index) {
            const Int2 tile = terrain.plan().tileAt(index);
            const Vec2 low = ((Vec2(tile) * tileSize) - a) / (b - a);
            const Vec2 high = ((Vec2(tile + 1) * tileSize) - a) / (b - a);
            const double in = std::max({0.0, std::min(low.x, high.x), std::min(low.y, high.y)});
            const double out = std::min({1.0, std::max(low.x, high.x), std::max(low.y, high.y)});
            if (terrain.blocksSight(tile) && in <= out) {
                return false;
            }
        }
        return true;
    }

    /// The least distance to anything unwalkable, from points a quarter of a pixel apart.
    static double clearance(const Terrain& terrain, Vec2 a, Vec2 b)
    {
        double least = tileSize;
        const int samples = 1 + static_cast<int>(4 * glm::distance(a, b));
        for (int sample = 0; sample <= samples; ++sample) {
            const Vec2 point = glm::mix(a, b, static_cast<double>(sample) / samples);
            for (int i = 0; i < 9; ++i) {
                const Int2 tile = Int2(glm::floor(point / tileSize)) + Int2((i % 3) - 1, (i / 3) - 1);
                const Vec2 nearest = glm::clamp(point, Vec2(tile) * tileSize, Vec2(tile + 1) * tileSize);
                least = terrain.isWalkable(tile) ? least : std::min(least, glm::distance(point, nearest));
            }
        }
        return least;
    }

    static bool isLegalStep(const Terrain& terrain, Int2 from, Int2 to)
    {
        return std::max(std::abs(from.x - to.x), std::abs(from.y - to.y)) == 1 && terrain.isWalkable(to) &&
               terrain.isWalkable({from.x, to.y}) && terrain.isWalkable({to.x, from.y});
    }

    /// Bellman and Ford's relaxation, until nothing changes.
    static std::vector<double> distancesFrom(const Terrain& terrain, Int2 start)
    {
        const FloorPlan& plan = terrain.plan();
        std::vector<double> distances(plan.tileCount(), qInf());
        distances[plan.indexOf(start)] = 0;
        for (bool hasChanged = true; std::exchange(hasChanged, false);) {
            for (int pair = 0; pair < side * side * 9; ++pair) {
                const Int2 from = plan.tileAt(pair / 9);
                const Int2 to = from + Int2((pair % 3) - 1, (pair % 9 / 3) - 1);
                const double through = distances[pair / 9] + glm::distance(Vec2(from), Vec2(to));
                if (isLegalStep(terrain, from, to) && through < distances[plan.indexOf(to)] - 1e-9) {
                    distances[plan.indexOf(to)] = through;
                    hasChanged = true;
                }
            }
        }
        return distances;
    }

private Q_SLOTS:
    void sightMatchesBruteForceBothWays()
    {
        Random random(1);
        int clearLines = 0;
        for (int map = 0; map < 20; ++map) {
            const Terrain terrain = rubble(random);
            for (int pair = 0; pair < 1000; ++pair) {
                const Vec2 a = anyPoint(random);
                const Vec2 b = anyPoint(random);
                QCOMPARE(terrain.hasLineOfSight(a, b), meetsNoBlocker(terrain, a, b));
                QCOMPARE(terrain.hasLineOfSight(b, a), terrain.hasLineOfSight(a, b));
                clearLines += terrain.hasLineOfSight(a, b) ? 1 : 0;
            }
        }
        QVERIFY(clearLines > 2000);
    }

    void sightBetweenTileCentresIsExactAtCorners()
    {
        Random random(2);
        const Terrain terrain = rubble(random);
        for (int a = 0; a < side * side; ++a) {
            for (int b = 0; b < side * side; ++b) {
                const Vec2 from = centreOf(terrain.plan().tileAt(a));
                const Vec2 to = centreOf(terrain.plan().tileAt(b));
                QCOMPARE(terrain.hasLineOfSight(from, to), meetsNoBlocker(terrain, from, to));
            }
        }
    }

    void aFieldOfViewHoldsExactlyTheTilesInSight()
    {
        Random random(5);
        std::vector<Int2> seen;
        for (int map = 0; map < 40; ++map) {
            const Terrain terrain = rubble(random);
            forEachTile(Int2(0), Int2(side - 1), [&](Int2 eye) {
                findFieldOfView(terrain, eye, seen);
                forEachTile(Int2(0), Int2(side - 1), [&](Int2 tile) {
                    QCOMPARE(std::ranges::count(seen, tile),
                             terrain.hasLineOfSight(centreOf(tile), centreOf(eye)) ? 1 : 0);
                });
            });
        }
    }

    void jumpsMatchSingleStepsOnWideMapsAsDoorsOpen()
    {
        Random random(6);
        TileSearch search;
        const auto lengthOf = [](const std::vector<Int2>& path) {
            double length = path.empty() ? -1 : 0;
            for (std::size_t i = 1; i < path.size(); ++i) {
                length += glm::distance(Vec2(path[i - 1]), Vec2(path[i]));
            }
            return length;
        };
        for (const int width : {61, 62, 63, 64, 127, 200}) {
            std::vector<std::string> rows(66, std::string(width, '.'));
            for (std::string& row : rows) {
                std::ranges::generate(row, [&] { return random.chance(0.1) ? "#D"[random.below(2)] : '.'; });
            }
            Terrain terrain = terrainOf(rows);
            const auto anyTile = [&] { return terrain.plan().tileAt(random.below(width * 66)); };
            for (int pair = 0; pair < 100; ++pair) {
                const Int2 from = anyTile();
                const Int2 to = anyTile();
                COMPARE_NEAR(lengthOf(search.shortestPath(terrain, from, to)),
                             lengthOf(search.cheapestPath(terrain, from, to, {})), 1e-6);
                terrain.open(pair);
            }
        }
    }

    void wallsAlongADiagonalLetNothingThrough()
    {
        const Terrain terrain = terrainOf({"..#", ".#.", "#.."});
        TileSearch search;
        QVERIFY(!terrain.hasLineOfSight(centreOf({1, 0}), centreOf({2, 1})));
        QVERIFY(!terrain.hasLineOfSight(centreOf({1, 2}), centreOf({0, 1})));
        QVERIFY(search.shortestPath(terrain, {0, 0}, {2, 2}).empty());
    }

    void furnitureBlocksMovementAndClosedDoorsSightToo()
    {
        Terrain terrain = terrainOf({".f.D."});
        QVERIFY(terrain.hasLineOfSight(centreOf({0, 0}), centreOf({2, 0})));
        QVERIFY(!terrain.canWalk(centreOf({0, 0}), centreOf({2, 0}), 9));
        QVERIFY(!terrain.hasLineOfSight(centreOf({2, 0}), centreOf({4, 0})));
        QCOMPARE(terrain.endOfSight(centreOf({0, 0}), centreOf({4, 0})), Vec2(96, 16));
        terrain.open(0);
        QVERIFY(terrain.hasLineOfSight(centreOf({2, 0}), centreOf({4, 0})));
        QVERIFY(terrain.canWalk(centreOf({2, 0}), centreOf({4, 0}), 9));
    }

    void pathsAreAsShortAsBruteForce()
    {
        Random random(3);
        TileSearch search;
        for (int map = 0; map < 30; ++map) {
            const Terrain terrain = rubble(random);
            const Int2 start = terrain.plan().areas().back().first;
            const std::vector<double> distances = distancesFrom(terrain, start);
            for (int goal = 0; goal < side * side; ++goal) {
                const std::vector<Int2> path = search.shortestPath(terrain, start, terrain.plan().tileAt(goal));
                QCOMPARE(path.empty(), qIsInf(distances[goal]));
                double length = 0;
                for (std::size_t i = 1; i < path.size(); ++i) {
                    QVERIFY(isLegalStep(terrain, path[i - 1], path[i]));
                    length += glm::distance(Vec2(path[i - 1]), Vec2(path[i]));
                }
                COMPARE_NEAR(length, path.empty() ? 0 : distances[goal], 1e-9);
            }
        }
    }

    void sweptBodiesMatchSampling()
    {
        Random random(4);
        const Terrain terrain = rubble(random);
        int clearWalks = 0;
        for (int pair = 0; pair < 1500; ++pair) {
            const Vec2 a = anyPoint(random);
            const Vec2 b = glm::mix(a, anyPoint(random), 0.3);
            if (const double room = clearance(terrain, a, b); std::abs(room - 9) > 0.01) {
                QCOMPARE(terrain.canWalk(a, b, 9), room > 9);
                clearWalks += room > 9 ? 1 : 0;
            }
        }
        QVERIFY(clearWalks > 150);
    }

    void routesKeepClearOfWallsAndBodies()
    {
        const Terrain terrain = terrainOf({".......", "..##...", "...#...", "......."});
        const Vec2 body = centreOf({2, 3});
        TileSearch search;
        Vec2 from = centreOf({0, 3});
        const auto route = findRoute(terrain, search, from, centreOf({6, 3}), 9, std::array{Hindrance{body, 12}});
        QCOMPARE(route.back(), centreOf({6, 3}));
        for (const Vec2 to : route) {
            QVERIFY(clearance(terrain, from, to) >= 9);
            QVERIFY(!passesWithin(std::exchange(from, to), to, body, 18));
        }
    }

    void adjacentDoorTilesMakeOneDoorway()
    {
        const FloorPlan plan(std::vector<std::string>{"..f..", "#DD##", "#DD##", ",,,,,"});
        QCOMPARE(plan.doors().size(), 1U);
        QCOMPARE(plan.areas().size(), 3U);
        QCOMPARE(plan.roomAt({0, 0}), plan.roomAt({4, 0}));
        const Doorway upwards = doorwayFrom(plan, {1, 3}, {0, -1});
        QCOMPARE(upwards.halfWidth, 16.0);
        QCOMPARE(upwards.depth, 64.0);

        const Doorway wide = doorwayFrom(FloorPlan(std::vector<std::string>{".#.", ".D.", ".D."}), {0, 2}, {1, 0});
        QCOMPARE(wide.mouth, Vec2(32, 64));
        QCOMPARE(wide.halfWidth, 32.0);
    }
};

PLAYBENCH_TEST(SpaceTest)

} // namespace playbench::cqb

#include "space_test.moc"
