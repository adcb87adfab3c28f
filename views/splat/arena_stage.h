#pragma once

#include "views/splat/arena_scene.h"
#include "views/splat/thrower.h"

#include <QQuickWidget>

namespace playbench::splat {

/// The arena in 3D. A click throws, a drag orbits, the other buttons pan and the wheel zooms.
class ArenaStage : public QQuickWidget {
    Q_OBJECT

public:
    ArenaStage(const SplatPlayback& playback, Thrower& thrower);

    [[nodiscard]] QSize sizeHint() const override { return {640, 420}; }
    [[nodiscard]] QPointF toScreen(Vec3 point) const { return m_camera.toScreen(point, size()); }
    /// The surface in the middle of the view, or the nearest to it.
    [[nodiscard]] std::optional<SurfacePoint> pointInView() const;

    /// It goes on showing the whole arena, whatever its size, until the user moves the camera.
    void showWholeArena();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] const Level& level() const { return m_playback.finished().level(); }
    [[nodiscard]] std::optional<SurfacePoint> pick(QPointF pixel) const
    {
        return m_camera.pick(level(), pixel, size());
    }
    void showCamera();
    void showAim();

    const SplatPlayback& m_playback;
    Thrower& m_thrower;
    ArenaScene m_scene;
    OrbitCamera m_camera;
    bool m_showsWholeArena = true;
    std::optional<QPointF> m_pointer; ///< None while it is outside.
    QPointF m_dragFrom;
    bool m_isDragging = false;
};

} // namespace playbench::splat
