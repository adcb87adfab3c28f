#pragma once

#include "core/base/vector.h"

#include <numbers>

/// Trigonometry from + - * / and sqrt alone, so that every platform gets the same bits.
namespace playbench::exact {

inline constexpr double pi = std::numbers::pi;

[[nodiscard]] constexpr double toRadians(double degrees)
{
    return degrees * (pi / 180);
}

[[nodiscard]] constexpr double toDegrees(double radians)
{
    return radians * (180 / pi);
}

/// (cos, sin). Good to 1e-15 for angles up to a million radians.
[[nodiscard]] Vec2 direction(double radians);
/// (cos, sin), with exact zeros and ones on the axes.
[[nodiscard]] Vec2 directionDegrees(double degrees);
/// The angle from +x towards +y, in [-pi, pi]; 0 for the zero vector.
[[nodiscard]] double angleOf(Vec2 v);

} // namespace playbench::exact
