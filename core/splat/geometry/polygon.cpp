#include "core/splat/geometry/polygon.h"

#include "core/base/exact_math.h"

namespace playbench::splat {

HalfSpace insideOf(const Segment3& edge, Vec3 normal)
{
    return HalfSpace::through(edge.from, glm::normalize(glm::cross(normal, edge.along())));
}

double areaOf(Corners corners)
{
    Vec3 sum(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return glm::length(sum) / 2;
}

Vec3 middleOf(Corners corners)
{
    Vec3 sum(0);
    for (const Vec3& corner : corners) {
        sum += corner;
    }
    return sum / static_cast<double>(corners.size());
}

Polygon clipped(Corners corners, const HalfSpace& side, double tolerance)
{
    Polygon inside;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment3 edge = edgeOf(corners, i);
        const double a = side.depthOf(edge.from);
        const double b = side.depthOf(edge.to);
        if (a >= -tolerance) {
            inside.push_back(edge.from);
        }
        if (std::min(a, b) < -tolerance && std::max(a, b) > tolerance) {
            inside.push_back(edge.at(a / (a - b)));
        }
    }
    if (inside.size() < 3) {
        inside.clear();
    }
    return inside;
}

bool liesOver(Corners corners, Vec3 normal, Vec3 point, double margin)
{
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment3 edge = edgeOf(corners, i);
        const double scaledDepth = glm::dot(glm::cross(normal, edge.along()), point - edge.from);
        if ((scaledDepth < 0 || margin < 0) && scaledDepth < -margin * edge.length()) {
            return false;
        }
    }
    return true;
}

Vec3 nearestPointOn(Corners corners, Vec3 normal, Vec3 point)
{
    if (liesOver(corners, normal, point, 0)) {
        return point - (normal * glm::dot(point - corners[0], normal));
    }
    Vec3 nearest = corners[0];
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Vec3 candidate = edgeOf(corners, i).nearestTo(point);
        if (glm::distance(candidate, point) < glm::distance(nearest, point)) {
            nearest = candidate;
        }
    }
    return nearest;
}

double angleAt(Corners corners, Vec3 point, double tolerance)
{
    bool isOnOutline = false;
    double turn = 0;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Segment3 edge = edgeOf(corners, i);
        isOnOutline = isOnOutline || edge.distanceTo(point) <= tolerance;
        if (glm::distance(edge.to, point) <= tolerance) {
            const Vec3 next = edgeOf(corners, (i + 1) % corners.size()).along();
            turn += exact::angleOf({glm::dot(edge.along(), next), glm::length(glm::cross(edge.along(), next))});
        }
    }
    return isOnOutline ? std::max(0.0, exact::pi - turn) : 0;
}

std::optional<double> rayDistance(Corners corners, Vec3 normal, Vec3 from, Vec3 direction, double margin)
{
    constexpr double grazing = 1e-12;
    const double approach = glm::dot(direction, normal);
    if (std::abs(approach) < grazing) {
        return std::nullopt;
    }
    const double distance = glm::dot(corners[0] - from, normal) / approach;
    if (distance < 0 || !liesOver(corners, normal, from + (direction * distance), margin)) {
        return std::nullopt;
    }
    return distance;
}

} // namespace playbench::splat
