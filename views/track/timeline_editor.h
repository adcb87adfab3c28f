#pragma once

#include "views/track/track_timeline.h"

class QMenu;

namespace playbench::track {

/// The timeline with its mouse tools: selecting stars, moving hits and tempo changes, and marking a loop.
class TimelineEditor : public TrackTimeline {
    Q_OBJECT

public:
    TimelineEditor(TrackSession& session, QMenu& starMenu);

protected:
    [[nodiscard]] QString helpAt(QPointF position) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// Gets the pointer's place, once it has left where the button went down.
    using Drag = std::function<void(QPointF)>;

    [[nodiscard]] const Hit* hitNear(QPointF position) const;
    [[nodiscard]] Drag beginLoop();
    [[nodiscard]] Drag beginSelection(bool extends);
    [[nodiscard]] Drag beginHitMove(const Hit& hit);
    [[nodiscard]] Drag beginTempoDrag();

    TrackSession& m_tools;
    QMenu& m_starMenu;
    QPointF m_pressedAt;
    bool m_hasMoved = false;
    Drag m_drag;
};

} // namespace playbench::track
