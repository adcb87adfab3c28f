#pragma once

#include "views/common/canvas.h"
#include "views/track/track_session.h"

namespace playbench::track {

/// The animated constellation. Clicks select stars, the selected star's marker drags round its ring, and F or J is
/// the game's one button.
class ConstellationStage : public Canvas {
    Q_OBJECT

public:
    /// `follow` is checked while the camera follows the satellite.
    ConstellationStage(TrackSession& session, QAction& follow);

    void showWholeTrack();

Q_SIGNALS:
    void starMenuRequested(QPoint global);

protected:
    void paintBackground(QPainter& painter) override;
    void paintWorld(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    bool pressed(QPointF world, Qt::KeyboardModifiers modifiers) override;
    void dragged(QPointF world) override;
    void released(QPointF world) override;
    void clicked(QPointF world) override;
    void hovered(QPointF world) override;
    void menuRequested(QPointF world, QPoint global) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void moveCamera();
    void bringIntoView(Vec2 point);
    void holdSelectionStill();
    [[nodiscard]] std::optional<std::size_t> starNear(QPointF world) const;
    [[nodiscard]] bool isOnSelectedMarker(QPointF world) const;
    [[nodiscard]] QString hint() const;

    TrackSession& m_session;
    TrackPlayback& m_playback;
    QAction& m_follow;
    bool m_extendsSelection = false;
    /// Of the star whose marker is being dragged, as it was when the drag began.
    int m_draggedEntryAngle = 0;
    /// The selected star and where it was last seen.
    std::optional<std::pair<std::size_t, Vec2>> m_held;
};

} // namespace playbench::track
