#pragma once

#include "views/common/timeline.h"
#include "views/track/track_playback.h"

namespace playbench::track {

/// Bars and beats, a block for each star, the hits and the tempo.
class TrackTimeline : public Timeline {
    Q_OBJECT

public:
    explicit TrackTimeline(TrackPlayback& playback);

    [[nodiscard]] QSize sizeHint() const override { return {400, 116}; }

protected:
    void paintRuler(QPainter& painter, const QRectF& area) override;
    void paintGutter(QPainter& painter, const QRectF& area) override;
    void paintLanes(QPainter& painter, const QRectF& area) override;
    void lanePressed(double time, QPointF position) override;

private:
    /// Calls `visit(beat, time)` for the multiples of `beats`, or of its doublings, that are `pixels` apart.
    template <typename Visit> void forEachGridLine(Tick beats, double pixels, const Visit& visit) const;
    void paintStars(QPainter& painter, const QRectF& lane) const;
    void paintHits(QPainter& painter, const QRectF& lane) const;
    void paintTempo(QPainter& painter, const QRectF& lane) const;

    TrackPlayback& m_playback;
};

} // namespace playbench::track
