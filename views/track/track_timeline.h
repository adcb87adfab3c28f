#pragma once

#include "views/common/timeline.h"
#include "views/track/track_session.h"

namespace playbench::track {

/// Draws bars and beats, the song, a block for each star, the hits and the tempo.
class TrackTimeline : public Timeline {
    Q_OBJECT

public:
    struct Lanes {
        QRectF song; ///< Of no height without a song.
        QRectF stars;
        QRectF hits;
        QRectF tempo;
    };

    explicit TrackTimeline(TrackSession& session);

    [[nodiscard]] QSize sizeHint() const override { return {400, 138}; }
    [[nodiscard]] Lanes lanes() const;

protected:
    void paintRuler(QPainter& painter, const QRectF& area) override;
    void paintGutter(QPainter& painter, const QRectF& area) override;
    void paintLanes(QPainter& painter, const QRectF& area) override;

private:
    /// Calls `visit(tick, time)` for the multiples of `step`, or of its doublings, that are `pixels` apart.
    template <typename Visit> void forEachGridLine(Tick step, double pixels, const Visit& visit) const;
    [[nodiscard]] QRectF between(double from, double to, const QRectF& lane) const;
    [[nodiscard]] double leastSpacing() const;
    void paintSong(QPainter& painter, const QRectF& lane) const;
    void paintStars(QPainter& painter, const QRectF& lane) const;
    void paintHits(QPainter& painter, const QRectF& lane) const;
    void paintTempo(QPainter& painter, const QRectF& lane) const;

    const TrackSession& m_session;
    const TrackPlayback& m_playback;
};

} // namespace playbench::track
