#pragma once

#include "core/splat/level/level.h"

#include <QPointF>
#include <QSizeF>

namespace playbench::splat {

/// A camera that circles a target. Screen points are pixels of a view of the given size.
class OrbitCamera {
public:
    /// Vertical, in degrees.
    static constexpr double fieldOfView = 32;

    /// Looks at the bounds from the usual side, as close as shows all of them.
    void frame(const Bounds3& bounds, QSizeF view);
    /// From the front of a face, near enough that `reach` around the point fills the height of the view.
    void lookAtFace(Vec3 point, Vec3 normal, double reach);
    void orbit(QPointF pixels);
    void pan(QPointF pixels, QSizeF view);
    /// A factor below 1 moves closer. `anchor` stays where it is on the screen.
    void zoom(double factor, Vec3 anchor);

    [[nodiscard]] Vec3 eye() const { return m_target - (forward() * m_distance); }
    [[nodiscard]] Vec3 target() const { return m_target; }
    [[nodiscard]] double distance() const { return m_distance; }
    /// Degrees about x, y and z, as Qt Quick 3D takes them.
    [[nodiscard]] Vec3 angles() const { return {-m_pitch, m_yaw, 0}; }

    [[nodiscard]] QPointF toScreen(Vec3 point, QSizeF view) const;
    /// Not positive behind the eye.
    [[nodiscard]] double metresPerPixel(Vec3 point, QSizeF view) const;
    [[nodiscard]] Vec3 rayThrough(QPointF pixel, QSizeF view) const;
    [[nodiscard]] std::optional<SurfacePoint> pick(const Level& level, QPointF pixel, QSizeF view) const;

    bool operator==(const OrbitCamera&) const = default;

private:
    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    [[nodiscard]] Vec3 up() const { return glm::cross(right(), forward()); }

    Vec3 m_target{0};
    double m_distance = 10;
    double m_framedDistance = 10;
    double m_yaw = 27;
    double m_pitch = 36;
};

} // namespace playbench::splat
