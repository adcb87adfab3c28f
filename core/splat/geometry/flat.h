#pragma once

#include "core/base/vector.h"

#include <algorithm>
#include <cmath>
#include <optional>

/// Geometry in a plane. A turn is a unit vector (cos, sin).
namespace playbench::splat {

[[nodiscard]] inline Vec2 turned(Vec2 v, Vec2 turn)
{
    return {(v.x * turn.x) - (v.y * turn.y), (v.x * turn.y) + (v.y * turn.x)};
}

[[nodiscard]] inline Vec2 reversed(Vec2 turn)
{
    return {turn.x, -turn.y};
}

/// A turn about the origin, then a shift.
struct Motion {
    Vec2 turn{1, 0};
    Vec2 shift{0, 0};

    [[nodiscard]] Vec2 operator()(Vec2 point) const { return turned(point, turn) + shift; }
    [[nodiscard]] Motion inverse() const { return {reversed(turn), -turned(shift, reversed(turn))}; }
    [[nodiscard]] Motion then(const Motion& next) const { return {turned(turn, next.turn), next(shift)}; }
};

template <typename Point> struct Segment {
    Point from{0};
    Point to{0};

    [[nodiscard]] Point along() const { return to - from; }
    [[nodiscard]] Point at(double share) const { return from + (along() * share); }
    [[nodiscard]] double length() const { return glm::length(along()); }

    /// Where the nearest point of its line is: 0 at `from` and 1 at `to`.
    [[nodiscard]] double shareOf(Point point) const
    {
        const double squaredLength = glm::dot(along(), along());
        return squaredLength > 0 ? glm::dot(point - from, along()) / squaredLength : 0;
    }

    [[nodiscard]] Point nearestTo(Point point) const { return at(std::clamp(shareOf(point), 0.0, 1.0)); }
    [[nodiscard]] double distanceTo(Point point) const { return glm::distance(point, nearestTo(point)); }
};

using Segment2 = Segment<Vec2>;
using Segment3 = Segment<Vec3>;

[[nodiscard]] inline Segment2 moved(const Segment2& segment, const Motion& motion)
{
    return {motion(segment.from), motion(segment.to)};
}

/// The points on one side of a line, or of a plane in space. The normal is a unit vector that points inside.
template <typename Point> struct Side {
    Point normal{0};
    double offset = 0;

    [[nodiscard]] static Side through(Point point, Point normal) { return {normal, glm::dot(point, normal)}; }
    [[nodiscard]] double depthOf(Point point) const { return glm::dot(point, normal) - offset; }
    [[nodiscard]] Side opposite() const { return {-normal, -offset}; }
    [[nodiscard]] Side widened(double margin) const { return {normal, offset - margin}; }

    [[nodiscard]] std::optional<Segment<Point>> clip(const Segment<Point>& segment) const
    {
        const double a = depthOf(segment.from);
        const double b = depthOf(segment.to);
        if (a < 0 && b < 0) {
            return std::nullopt;
        }
        return Segment<Point>{a < 0 ? segment.at(a / (a - b)) : segment.from,
                              b < 0 ? segment.at(a / (a - b)) : segment.to};
    }
};

using HalfPlane = Side<Vec2>;
using HalfSpace = Side<Vec3>;

[[nodiscard]] inline HalfPlane leftOf(const Segment2& segment)
{
    return HalfPlane::through(segment.from, perpendicular(glm::normalize(segment.along())));
}

[[nodiscard]] inline HalfPlane moved(const HalfPlane& side, const Motion& motion)
{
    const Vec2 normal = turned(side.normal, motion.turn);
    return {normal, side.offset + glm::dot(normal, motion.shift)};
}

struct Ellipse {
    Vec2 centre{0, 0};
    Vec2 axis{1, 0}; ///< The unit vector along its length.
    double halfLength = 0;
    double halfWidth = 0;

    [[nodiscard]] double reachFrom(Vec2 point) const
    {
        return glm::distance(point, centre) + std::max(halfLength, halfWidth);
    }

    /// Of its bounding box.
    [[nodiscard]] Vec2 halfExtent() const
    {
        const Vec2 squared = (axis * axis * (halfLength * halfLength)) +
                             (Vec2(axis.y * axis.y, axis.x * axis.x) * (halfWidth * halfWidth));
        return {std::sqrt(squared.x), std::sqrt(squared.y)};
    }

    /// True at least if some point within `margin` of the segment is inside.
    [[nodiscard]] bool mayMeet(const Segment2& segment, double margin) const
    {
        // Against the rectangle around it: on the rectangle's two axes, then across the segment.
        const Vec2 room(halfLength + margin, halfWidth + margin);
        const Vec2 middle = turned(segment.at(0.5) - centre, reversed(axis));
        const Vec2 half = turned(segment.along() * 0.5, reversed(axis));
        const Vec2 gap = glm::abs(middle) - glm::abs(half) - room;
        const double across = std::abs(cross(middle, half)) - (room.x * std::abs(half.y)) - (room.y * std::abs(half.x));
        return std::max(std::max(gap.x, gap.y), across) <= 0;
    }

    /// The radius of a circle about `point` that fits inside: exact for a circle, and negative outside.
    [[nodiscard]] double roomAround(Vec2 point) const
    {
        const Vec2 local = turned(point - centre, reversed(axis));
        return (1 - glm::length(local / Vec2(halfLength, halfWidth))) * std::min(halfLength, halfWidth);
    }
};

[[nodiscard]] inline Ellipse moved(const Ellipse& ellipse, const Motion& motion)
{
    return {motion(ellipse.centre), turned(ellipse.axis, motion.turn), ellipse.halfLength, ellipse.halfWidth};
}

} // namespace playbench::splat
