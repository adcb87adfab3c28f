#pragma once

#include "views/splat/arena/decals.h"
#include "views/splat/arena/frame_timer.h"
#include "views/splat/arena/handles.h"
#include "views/splat/arena/traced_arena.h"
#include "views/splat/arena/walks.h"

#include <QDragMoveEvent>
#include <QWidget>

namespace playbench::splat {

/// The arena in 3D. A click throws or selects, a drag orbits, the other buttons pan and the wheel zooms.
class ArenaStage : public QWidget {
    Q_OBJECT

public:
    ArenaStage(const BurstFocus& focus, Thrower& thrower);

    [[nodiscard]] QSize sizeHint() const override { return {640, 420}; }
    [[nodiscard]] QPointF toScreen(Vec3 point) const { return m_camera.toScreen(point, size()); }
    /// The surface in the middle of the view, or the nearest to it.
    [[nodiscard]] std::optional<SurfacePoint> pointInView() const;

    /// It goes on showing the whole arena, whatever its size, until the user moves the camera.
    void showWholeArena();
    /// A click then selects rather than throws, and the selection has handles.
    void setEditing(bool isEditing);
    void setFootRadius(double radius) { m_footRadius = radius; }
    [[nodiscard]] double footRadius() const { return m_footRadius; }

    /// Draws a few frames, and gives `take` the milliseconds of the quickest. A new request replaces the last.
    void timeFrame(const std::function<void(double)>& take) { m_frameTimer.start(take); }

    [[nodiscard]] ArenaScene& scene() { return m_scene; }
    [[nodiscard]] const Handles& handles() const { return m_handles; }
    [[nodiscard]] Walks& walks() { return m_walks; }
    [[nodiscard]] Decals& decals() { return m_decals; }

Q_SIGNALS:
    void modelsDropped(const QStringList& files, playbench::Vec3 point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override { event->accept(); }
    void dragLeaveEvent(QDragLeaveEvent* /*event*/) override {}
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] const Level& level() const { return m_playback.finished().level(); }
    [[nodiscard]] std::optional<SurfacePoint> pick(QPointF pixel) const
    {
        return m_camera.pick(level(), pixel, size());
    }
    void showCamera();
    void showAim();
    void showGrips();
    [[nodiscard]] QString inkUnder(const SurfacePoint& point);

    const SplatPlayback& m_playback;
    Thrower& m_thrower;
    ArenaScene m_scene;
    OrbitCamera m_camera;
    Handles m_handles;
    Walks m_walks;
    Decals m_decals;
    FrameTimer m_frameTimer;
    std::optional<TracedArena> m_traced; ///< Stands in if the 3D view fails.
    std::optional<OwnPainter> m_footPainter{std::in_place};
    double m_footRadius = 0.25;
    bool m_isEditing = false;
    bool m_showsWholeArena = true;
    std::optional<QPointF> m_pointer; ///< None while it is outside.
    QPointF m_dragFrom;
    bool m_isDragging = false;
    bool m_showsAim = true;
};

} // namespace playbench::splat
