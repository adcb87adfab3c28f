#include "core/splat/landing.h"

#include "core/base/exact_math.h"

namespace playbench::splat {

std::optional<BurstSite> BurstSite::find(const Level& level, const Document& document, const Bomb& bomb)
{
    const auto point = level.nearest(bomb.at, bomb.normal);
    if (!point) {
        return std::nullopt;
    }
    const bool isRay = document.placement == Placement::Ray;
    return BurstSite(level, *point, isRay ? std::optional(document.rayHeight * bomb.radius) : std::nullopt);
}

BurstSite::BurstSite(const Level& level, const SurfacePoint& point, std::optional<double> rayHeight)
    : m_level(level), m_point(point), m_spot(level.spotOf(point)), m_rayHeight(rayHeight)
{
}

std::optional<Landing> BurstSite::land(const Stamp& stamp)
{
    if (m_rayHeight && stamp.distance > 0) {
        return landByRay(stamp);
    }
    const Vec2 direction = exact::directionDegrees(stamp.angle);
    const auto stepped = stamp.part == Part::Finger ? stepOn(direction, stamp.distance) : std::nullopt;
    const WalkEnd end = stepped ? *stepped : walk(m_level, m_spot, direction, stamp.distance);
    m_foothold.reset();
    if (!end.metCrease && end.spot.chart != m_spot.chart) {
        m_foothold = {end.spot, direction * stamp.distance, turned(end.heading, reversed(direction))};
    }
    return Landing{end};
}

/// On a curve, a finger goes on from its last stamp. That is shorter than a walk from the middle, and leaves no kink
/// where two walks would pass on either side of a chart's corner.
std::optional<WalkEnd> BurstSite::stepOn(Vec2 direction, double distance) const
{
    const Vec2 step = m_foothold ? (direction * distance) - m_foothold->flat : Vec2(0);
    const double length = glm::length(step);
    // Sideways, a curved surface is narrower than the floor, and steps would drift.
    if (length == 0 || length > distance / 4 || std::abs(cross(step, direction)) > length / 4) {
        return std::nullopt;
    }
    WalkEnd end = walk(m_level, m_foothold->spot, turned(step / length, m_foothold->turn), length);
    end.heading = turned(direction, turned(end.heading, reversed(step / length)));
    return end.metCrease ? std::nullopt : std::optional(end);
}

std::vector<Vec3> BurstSite::wayOf(const Stamp& stamp) const
{
    if (m_rayHeight && stamp.distance > 0) {
        const auto landing = landByRay(stamp);
        return {rayStart(), landing ? m_level.positionOf(landing->end.spot) : aimOf(stamp)};
    }
    std::vector<Vec3> way{m_point.position};
    const WalkEnd end = walk(m_level, m_spot, exact::directionDegrees(stamp.angle), stamp.distance, &way);
    way.push_back(m_level.positionOf(end.spot));
    return way;
}

Vec3 BurstSite::directionOf(const Stamp& stamp) const
{
    const Chart& chart = m_level.charts()[m_spot.chart];
    const Vec2 flat = exact::directionDegrees(stamp.angle);
    const Vec3 inChart = (chart.across * flat.x) + (chart.up * flat.y);
    return glm::normalize(inChart - (normal() * glm::dot(inChart, normal())));
}

Vec3 BurstSite::aimOf(const Stamp& stamp) const
{
    return m_point.position + (directionOf(stamp) * stamp.distance);
}

std::optional<Landing> BurstSite::landByRay(const Stamp& stamp) const
{
    const Vec3 start = rayStart();
    const Segment3 ray{start, aimOf(stamp)};
    const auto hit = m_level.cast(start, glm::normalize(ray.along()), ray.length() + touchingDistance);
    if (!hit) {
        return std::nullopt;
    }
    const Spot spot = m_level.spotOf(*hit);
    const Chart& chart = m_level.charts()[spot.chart];
    const auto inPlane = [&](Vec3 v) { return Vec2(glm::dot(v, chart.across), glm::dot(v, chart.up)); };
    constexpr double tiny = 1e-6;
    const Vec2 heading = inPlane(ray.along());
    Landing landing{{spot, glm::length(heading) > tiny ? glm::normalize(heading) : Vec2(1, 0)}};
    const Vec2 rise = inPlane(normal());
    if (const double slope = glm::length(rise); slope > tiny) {
        const double headroom = glm::dot(start - hit->position, normal()) / slope;
        landing.limit = HalfPlane::through(spot.at, -rise / slope).widened(headroom);
    }
    return landing;
}

} // namespace playbench::splat
