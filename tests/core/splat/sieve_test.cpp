#include "core/splat/geometry/segment_sieve.h"
#include "tests/core/splat/arenas.h"
#include "tests/support/test.h"

#include <set>

namespace playbench::splat::test {
namespace {

Vec2 pointIn(double side, Random& random)
{
    const double x = random.between(0, side);
    return {x, random.between(0, side)};
}

std::vector<SegmentSieve::Item> scatteredItems(int count, double side, Random& random)
{
    std::vector<SegmentSieve::Item> items(count);
    for (SegmentSieve::Item& item : items) {
        item.segment.from = pointIn(side, random);
        item.segment.to = item.segment.from + pointIn(side / 5, random) - (side / 10);
        item.width = random.between(0, side / 100);
    }
    return items;
}

} // namespace

class SieveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("side");
        QTest::newRow("part of a group") << 3 << 0.01;
        QTest::newRow("one whole batch") << 64 << 3.0;
        QTest::newRow("a tree of batches on a vast floor") << 1001 << 2000.0;
    }

    void aRayFindsEverySegmentThatItLeavesByEvenAtItsVeryEnd()
    {
        QFETCH_GLOBAL(int, count);
        QFETCH_GLOBAL(double, side);
        Random random(3);
        const auto items = scatteredItems(count, side, random);
        const SegmentSieve sieve(items);
        std::size_t visits = 0;
        int rays = 0;
        for (int trial = 0; trial < 3000; ++trial) {
            const int aimed = random.below(count);
            const Segment2& segment = items[aimed].segment;
            const Vec2 from = pointIn(side, random);
            const Segment2 ray{from, segment.at(random.below(3) / 2.0)};
            std::set<int> found;
            if (leftOf(segment).depthOf(from) > 0) {
                sieve.alongRay(from, glm::normalize(ray.along()), ray.length(), [&](int item) { found.insert(item); });
                QVERIFY(found.contains(aimed));
                visits += found.size();
                ++rays;
            }
        }
        QCOMPARE_LT(static_cast<double>(visits) / rays, 1.5 + (count / 20.0));
    }

    void anEllipseFindsEveryItemThatTouchesItAndNoneThatIsFar()
    {
        QFETCH_GLOBAL(int, count);
        QFETCH_GLOBAL(double, side);
        Random random(4);
        const auto items = scatteredItems(count, side, random);
        const SegmentSieve sieve(items);
        for (int trial = 0; trial < 300; ++trial) {
            const Vec2 halves = pointIn(side / 4, random) + (side / 100);
            const Ellipse ellipse{pointIn(side, random), exact::directionDegrees(trial), halves.x, halves.y};
            std::set<int> found;
            sieve.meeting(ellipse, [&](int item) { found.insert(item); });
            for (int index = 0; index < count; ++index) {
                const auto& [segment, width] = items[index];
                const Vec2 nearest = segment.nearestTo(ellipse.centre);
                const Vec2 probe = nearest + (glm::normalize(ellipse.centre - nearest) * width);
                const bool isFar = segment.distanceTo(ellipse.centre) > glm::length(halves + width) * 1.001;
                QVERIFY(found.contains(index) ? !isFar : ellipse.roomAround(probe) < 0);
            }
        }
    }
};

PLAYBENCH_TEST(SieveTest)

} // namespace playbench::splat::test

#include "sieve_test.moc"
