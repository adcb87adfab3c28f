#include "core/splat/paint/walk.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

namespace playbench::splat::test {
namespace {

WalkEnd walkFrom(const Level& level, Vec3 from, Vec3 direction, double distance)
{
    const Spot spot = level.spotOf(level.nearest(from).value());
    const Chart& chart = level.charts()[spot.chart];
    return walk(level, spot, glm::normalize(Vec2(glm::dot(direction, chart.across), glm::dot(direction, chart.up))),
                distance);
}

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void climbsABoxAndComesDownItsFarSide()
    {
        const SplatRun run = finished(plainRoom({{{2, 0, 2}, {4, 1, 4}}}));
        const std::vector<std::pair<double, Vec3>> stations{{0.5, {1.5, 0, 3}}, {1.4, {2, 0.4, 3}}, {3, {3, 1, 3}},
                                                            {4.3, {4, 0.7, 3}}, {6, {5, 0, 3}},     {15, {12, 2, 3}}};
        for (const auto& [distance, expected] : stations) {
            const WalkEnd end = walkFrom(run.level(), {1, 0, 3}, {1, 0, 0}, distance);
            COMPARE_NEAR(glm::distance(run.level().positionOf(end.spot), expected), 0, 1e-4);
            QCOMPARE(end.shortfall, 0.0);
        }
    }

    void keepsItsAngleToAnEdge()
    {
        const SplatRun run = finished(plainRoom());
        const WalkEnd end = walkFrom(run.level(), {11, 0, 2}, {0.6, 0, 0.8}, 5);
        COMPARE_NEAR(glm::distance(run.level().positionOf(end.spot), Vec3(12, 2, 6)), 0, 1e-4);
    }

    void stopsAtTheTopOfAWall()
    {
        const SplatRun run = finished(plainRoom());
        const WalkEnd end = walkFrom(run.level(), {11, 0, 2}, {1, 0, 0}, 10);
        COMPARE_NEAR(glm::distance(run.level().positionOf(end.spot), Vec3(12, 3, 2)), 0, 1e-4);
        COMPARE_NEAR(end.shortfall, 6, 1e-4);
    }

    void followsAGreatCircleOnASphere()
    {
        Document document = plainRoom();
        document.room.reset();
        document.spheres = {{.at = Vec3(0), .radius = 2}};
        const SplatRun run = finished(document);
        for (int degrees = 0; degrees < 360; degrees += 7) {
            const Vec2 flat = exact::directionDegrees(degrees);
            const Vec3 direction(flat.x, 0, flat.y);
            const Vec3 end = run.level().positionOf(walkFrom(run.level(), {0, 2, 0}, direction, 2).spot);
            COMPARE_NEAR(glm::length(end), 2, 0.005);
            COMPARE_NEAR(2 * std::acos(end.y / glm::length(end)), 2, 0.02);
            // Each chart is flat, so the way bends a little from one to the next.
            COMPARE_NEAR(std::remainder(std::atan2(end.z, end.x) * 180 / pi - degrees, 360), 0, 3);
        }
    }

    void neverLeavesTheSurfaceEvenThroughCorners()
    {
        Document document = plainRoom({{{2, 0, 2}, {4, 1, 4}}, {{3, 0, 3}, {6, 2, 5}}, {{7, 0, 1}, {7.02, 1, 6}}});
        document.spheres = {{.at = {8, 0.3, 8}, .radius = 1.5, .detail = 3}};
        const SplatRun run = finished(document);
        Random random(2);
        for (int trial = 0; trial < 4000; ++trial) {
            const Vec3 from{random.below(13), random.below(3), random.below(13)};
            const Spot spot = run.level().spotOf(run.level().nearest(from).value());
            const Vec2 heading =
                exact::directionDegrees(trial % 2 == 0 ? 45 * random.below(8) : random.between(0, 360));
            const Vec3 end = run.level().positionOf(walk(run.level(), spot, heading, random.between(0, 12)).spot);
            COMPARE_NEAR(glm::distance(end, run.level().nearest(end)->position), 0, 1e-3);
        }
    }
};

PLAYBENCH_TEST(WalkTest)

} // namespace playbench::splat::test

#include "walk_test.moc"
