#pragma once

#include "core/splat/geometry/flat.h"

#include <span>
#include <vector>

/// Flat convex polygons in space. Seen from the side that their normal points to, corners run counter-clockwise.
namespace playbench::splat {

/// Things that are nearer than this many metres touch.
inline constexpr double touchingDistance = 1e-4;

using Polygon = std::vector<Vec3>;
using Corners = std::span<const Vec3>;

[[nodiscard]] inline Segment3 edgeOf(Corners corners, std::size_t index)
{
    return {corners[index], corners[index + 1 == corners.size() ? 0 : index + 1]};
}

/// The side of an edge that its polygon is on.
[[nodiscard]] HalfSpace insideOf(const Segment3& edge, Vec3 normal);

[[nodiscard]] double areaOf(Corners corners);
[[nodiscard]] Vec3 middleOf(Corners corners);

/// The part inside `side`. Corners within `tolerance` of its plane count as on it, so no sliver is cut off.
[[nodiscard]] Polygon clipped(Corners corners, const HalfSpace& side, double tolerance);

/// Whether `point` lies over the polygon, or less than `margin` beside it. A negative margin shrinks it.
[[nodiscard]] bool liesOver(Corners corners, Vec3 normal, Vec3 point, double margin);
[[nodiscard]] Vec3 nearestPointOn(Corners corners, Vec3 normal, Vec3 point);

/// How much of the turn around `point` the polygon fills, in radians, if the point is on its outline; else 0.
[[nodiscard]] double angleAt(Corners corners, Vec3 point, double tolerance);

/// How far along the ray it meets the polygon, from either side.
[[nodiscard]] std::optional<double> rayDistance(Corners corners, Vec3 normal, Vec3 from, Vec3 direction, double margin);

} // namespace playbench::splat
