#include "views/splat/arena/orbit_camera.h"

#include "core/base/exact_math.h"

namespace playbench::splat {
namespace {

/// Pixels for each unit across, at one unit's depth.
double focalLength(QSizeF view)
{
    const Vec2 halfAngle = exact::directionDegrees(OrbitCamera::fieldOfView / 2);
    return std::max(1.0, view.height()) / 2 * halfAngle.x / halfAngle.y;
}

/// The corners of the bounds, but for the top one nearest the usual eye: the walls there are seen from behind.
std::vector<Vec3> cornersToShow(const Bounds3& bounds)
{
    std::vector<Vec3> corners(7);
    for (unsigned i = 0; i < corners.size(); ++i) {
        corners[i] = bounds.low + (bounds.size() * Vec3(i & 1U, (i >> 1U) & 1U, i >> 2U));
    }
    return corners;
}

} // namespace

Vec3 OrbitCamera::forward() const
{
    const Vec2 yaw = exact::directionDegrees(m_yaw);
    const Vec2 pitch = exact::directionDegrees(m_pitch);
    return -Vec3(yaw.y * pitch.x, pitch.y, yaw.x * pitch.x);
}

Vec3 OrbitCamera::right() const
{
    const Vec2 yaw = exact::directionDegrees(m_yaw);
    return {yaw.x, 0, -yaw.y};
}

void OrbitCamera::frame(const Bounds3& bounds, QSizeF view)
{
    *this = {};
    if (bounds.isEmpty() || view.isEmpty()) {
        return;
    }
    m_target = bounds.centre();
    m_distance = 3 * glm::length(bounds.size());
    // Perspective moves the picture's middle as the camera nears, so close in by steps.
    const Vec2 size(view.width(), view.height());
    for (int step = 0; step < 24; ++step) {
        Bounds2 picture;
        for (const Vec3& corner : cornersToShow(bounds)) {
            const QPointF pixel = toScreen(corner, view);
            picture.add(Vec2(pixel.x(), pixel.y()));
        }
        const Vec2 offCentre = (size * Vec2(0.5, 0.525)) - picture.centre();
        pan(QPointF(offCentre.x, offCentre.y) / 2, view);
        const Vec2 fill = picture.size() / (size * Vec2(0.97, 0.87));
        m_distance *= std::sqrt(std::max(fill.x, fill.y));
    }
    m_framedDistance = m_distance;
}

void OrbitCamera::lookAtFace(Vec3 point, Vec3 normal, double reach)
{
    *this = {};
    m_target = point;
    m_framedDistance = m_distance = reach * focalLength({2, 2});
    if (glm::dot(normal, forward()) > -0.3) {
        m_yaw = exact::toDegrees(exact::angleOf({normal.z, normal.x})) + m_yaw;
        m_pitch = normal.y < -0.3 ? -m_pitch : m_pitch;
    }
}

void OrbitCamera::orbit(QPointF pixels)
{
    constexpr double degreesPerPixel = 0.35;
    m_yaw -= pixels.x() * degreesPerPixel;
    m_pitch = std::clamp(m_pitch + (pixels.y() * degreesPerPixel), -60.0, 89.0);
}

void OrbitCamera::pan(QPointF pixels, QSizeF view)
{
    m_target += ((up() * pixels.y()) - (right() * pixels.x())) * (m_distance / focalLength(view));
}

void OrbitCamera::zoom(double factor, Vec3 anchor)
{
    // Orbiting then turns about the depth that the user has zoomed to.
    const double depth = glm::dot(anchor - eye(), forward());
    m_target = eye() + (forward() * depth);
    m_distance =
        std::clamp(depth * factor, std::min({depth, 0.5, m_framedDistance}), std::max(depth, 5 * m_framedDistance));
    m_target = anchor + ((m_target - anchor) * (m_distance / depth));
}

QPointF OrbitCamera::toScreen(Vec3 point, QSizeF view) const
{
    const Vec3 offset = point - eye();
    const double scale = focalLength(view) / glm::dot(offset, forward());
    return {(view.width() / 2) + (glm::dot(offset, right()) * scale),
            (view.height() / 2) - (glm::dot(offset, up()) * scale)};
}

double OrbitCamera::metresPerPixel(Vec3 point, QSizeF view) const
{
    return glm::dot(point - eye(), forward()) / focalLength(view);
}

Vec3 OrbitCamera::rayThrough(QPointF pixel, QSizeF view) const
{
    return glm::normalize((forward() * focalLength(view)) + (right() * (pixel.x() - (view.width() / 2))) +
                          (up() * ((view.height() / 2) - pixel.y())));
}

std::optional<SurfacePoint> OrbitCamera::pick(const Level& level, QPointF pixel, QSizeF view) const
{
    const auto hit = level.cast(eye(), rayThrough(pixel, view), std::numeric_limits<double>::max());
    return hit && hit->position != eye() ? hit : std::nullopt;
}

} // namespace playbench::splat
