#pragma once

#include "views/common/canvas.h"
#include "views/track/track_playback.h"

namespace playbench::track {

/// The animated constellation. A click selects a star, and F or J is the game's one button.
class ConstellationStage : public Canvas {
    Q_OBJECT

public:
    /// `follow` is checked while the camera follows the satellite.
    ConstellationStage(TrackPlayback& playback, QAction& follow);

    void showWholeTrack();

protected:
    void paintBackground(QPainter& painter) override;
    void paintWorld(QPainter& painter) override;
    void paintOverlay(QPainter& painter) override;
    void clicked(QPointF world) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void moveCamera();
    void bringIntoView(Vec2 point);
    void paintScore(QPainter& painter, const Judge& judge) const;

    TrackPlayback& m_playback;
    QAction& m_follow;
};

} // namespace playbench::track
