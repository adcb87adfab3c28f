#include "core/base/exact_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace playbench::exact {
namespace {

template <std::size_t Count> double polynomial(const std::array<double, Count>& coefficients, double x)
{
    double sum = coefficients.back();
    for (std::size_t i = Count - 1; i-- > 0;) {
        sum = (sum * x) + coefficients[i];
    }
    return sum;
}

/// Taylor coefficients in x squared: of cos(x) for firstPower 0, and of sin(x) / x for 1.
constexpr std::array<double, 9> taylorSeries(int firstPower)
{
    std::array<double, 9> terms{};
    double signedFactorial = 1;
    int power = firstPower;
    for (double& term : terms) {
        term = 1 / signedFactorial;
        signedFactorial *= -(power + 1) * (power + 2);
        power += 2;
    }
    return terms;
}

constexpr std::array<double, 12> arctangentSeries()
{
    std::array<double, 12> terms{};
    for (std::size_t i = 0; i < terms.size(); ++i) {
        terms[i] = (i % 2 == 0 ? 1.0 : -1.0) / static_cast<double>((2 * i) + 1);
    }
    return terms;
}

/// The direction at `quarters` right angles plus `rest` radians, for |rest| up to pi / 4.
Vec2 turnedDirection(double quarters, double rest)
{
    static constexpr auto cosine = taylorSeries(0);
    static constexpr auto sine = taylorSeries(1);
    const double c = polynomial(cosine, rest * rest);
    const double s = rest * polynomial(sine, rest * rest);
    const std::array<Vec2, 4> turned{Vec2(c, s), Vec2(-s, c), Vec2(-c, -s), Vec2(s, -c)};
    return turned[static_cast<std::size_t>(static_cast<std::int64_t>(quarters) & 3)];
}

/// For a tangent in [0, 1]. Halving the angle twice makes the series converge in twelve terms.
double arctangent(double tangent)
{
    static constexpr auto series = arctangentSeries();
    for (int halving = 0; halving < 2; ++halving) {
        tangent /= 1 + std::sqrt(1 + (tangent * tangent));
    }
    return 4 * tangent * polynomial(series, tangent * tangent);
}

} // namespace

Vec2 direction(double radians)
{
    // pi / 2 in two parts; the first has few enough bits that its product with `quarters` is exact.
    constexpr double rightAngleHead = 0x1.921fb544p+0;
    constexpr double rightAngleTail = 0x1.0b4611a626331p-34;
    const double quarters = std::floor((radians * (2 / pi)) + 0.5);
    return turnedDirection(quarters, (radians - (quarters * rightAngleHead)) - (quarters * rightAngleTail));
}

Vec2 directionDegrees(double degrees)
{
    const double quarters = std::floor((degrees / 90) + 0.5);
    return turnedDirection(quarters, toRadians(degrees - (quarters * 90)));
}

double angleOf(Vec2 v)
{
    const double across = std::abs(v.x);
    const double up = std::abs(v.y);
    if (across == 0 && up == 0) {
        return 0;
    }
    const double acute = up <= across ? arctangent(up / across) : (pi / 2) - arctangent(across / up);
    const double upper = v.x < 0 ? pi - acute : acute;
    return v.y < 0 ? -upper : upper;
}

} // namespace playbench::exact
