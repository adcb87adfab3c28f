#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "tests/support/test.h"

namespace playbench::test {

class ExactMathTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreesWithTheCLibrary()
    {
        Random random(1);
        for (int i = 0; i < 20000; ++i) {
            const double angle = random.between(-1, 1) * (i % 2 == 0 ? 7 : 1e6);
            const Vec2 direction = exact::direction(angle);
            COMPARE_NEAR(direction.x, std::cos(angle), 1e-15);
            COMPARE_NEAR(direction.y, std::sin(angle), 1e-15);
            COMPARE_NEAR(exact::angleOf(direction * 3.0), std::atan2(direction.y, direction.x), 1e-15);
        }
    }

    void axesAreExact()
    {
        QVERIFY(exact::directionDegrees(180) == Vec2(-1, 0));
        QVERIFY(exact::directionDegrees(-450) == Vec2(0, -1));
        COMPARE_NEAR(exact::directionDegrees(150).y, 0.5, 1e-15);
    }

    void randomStreamsAreUniformAndUnrelated()
    {
        Random first(7, 0);
        Random second(7, 1);
        std::array<int, 36> pairs{};
        for (int i = 0; i < 36000; ++i) {
            const int die = first.below(6);
            ++pairs.at((die * 6) + second.below(6));
        }
        double chiSquared = 0;
        for (const int count : pairs) {
            chiSquared += (count - 1000.0) * (count - 1000.0) / 1000;
        }
        QCOMPARE_LT(chiSquared, 66.6); // The 0.1% point for 35 degrees of freedom.
    }
};

PLAYBENCH_TEST(ExactMathTest)

} // namespace playbench::test

#include "exact_math_test.moc"
