#pragma once

namespace playbench::track {

/// The Catmull-Rom curve through four evenly spaced values, a share of the way from `b` to `c`.
template <typename Real> [[nodiscard]] Real smoothlyBetween(Real a, Real b, Real c, Real d, Real share)
{
    return b + (share / 2 * (c - a + (share * ((2 * a) - (5 * b) + (4 * c) - d + (share * ((3 * (b - c)) + d - a))))));
}

} // namespace playbench::track
