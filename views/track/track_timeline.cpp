#include "views/track/track_timeline.h"

#include "views/common/theme.h"
#include "views/track/star_art.h"

namespace playbench::track {
namespace {

struct Lanes {
    QRectF stars;
    QRectF hits;
    QRectF tempo;
};

Lanes lanesIn(const QRectF& area)
{
    const auto band = [&](double from, double to) {
        return QRectF(area.left(), area.top() + (from * area.height()), area.width(), (to - from) * area.height());
    };
    return {band(0.04, 0.48), band(0.5, 0.76), band(0.76, 1)};
}

} // namespace

TrackTimeline::TrackTimeline(TrackPlayback& playback)
    : Timeline(playback.document().playhead(), 54), m_playback(playback)
{
    constexpr double firstSpan = 14;
    setSpan(firstSpan);
    connect(&playback, &TrackPlayback::changed, this, qOverload<>(&QWidget::update));
}

template <typename Visit> void TrackTimeline::forEachGridLine(Tick beats, double pixels, const Visit& visit) const
{
    const TempoMap& tempo = m_playback.track().tempo();
    const double first = tempo.beatAt(firstVisibleTime());
    const double last = tempo.beatAt(lastVisibleTime());
    while (beats * lanesArea().width() / (last - first) < pixels) {
        beats *= 2;
    }
    for (auto beat = static_cast<Tick>(std::floor(first / beats)) * beats; beat <= last; beat += beats) {
        visit(beat, tempo.timeAt(beat * ticksPerBeat));
    }
}

void TrackTimeline::paintRuler(QPainter& painter, const QRectF& /*area*/)
{
    const int beatsPerBar = m_playback.constellation().document.beatsPerBar;
    forEachGridLine(beatsPerBar, 56, [&](Tick beat, double time) {
        paintRulerMark(painter, time, QString::number((beat / beatsPerBar) + 1));
    });
}

void TrackTimeline::paintGutter(QPainter& painter, const QRectF& area)
{
    const Lanes lanes = lanesIn(area.adjusted(8, 0, 0, 0));
    painter.drawText(lanes.stars, Qt::AlignVCenter, tr("Stars"));
    painter.drawText(lanes.hits, Qt::AlignVCenter, tr("Hits"));
    painter.drawText(lanes.tempo, Qt::AlignVCenter, tr("Tempo"));
}

void TrackTimeline::paintLanes(QPainter& painter, const QRectF& area)
{
    const auto lineIn = [&](const QColor& colour) {
        return [&, colour](Tick /*beat*/, double time) {
            painter.fillRect(QRectF(std::round(xOf(time)), area.top(), 1, area.height()), colour);
        };
    };
    forEachGridLine(1, 8, lineIn(theme().panel));
    forEachGridLine(m_playback.constellation().document.beatsPerBar, 24, lineIn(theme().border));
    const Lanes lanes = lanesIn(area);
    paintStars(painter, lanes.stars);
    paintTempo(painter, lanes.tempo);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHits(painter, lanes.hits);
}

// Zoomed out, each of these loops jumps to the next pixel's item, so a frame costs the same on any track.

void TrackTimeline::paintStars(QPainter& painter, const QRectF& lane) const
{
    const Track& track = m_playback.track();
    const auto blockOf = [&](std::size_t index) {
        const Star& star = track.stars()[index];
        const double left = std::round(xOf(track.arrivalTime(index)));
        const double right = std::round(xOf(track.tempo().timeAt(star.launch)));
        const double height = lane.height() * star.radius() / radiusOf(Ring::Large);
        return QRectF(left + 1, lane.bottom() - height, std::max(1.0, right - left - 1), height);
    };
    for (std::size_t index = track.starAt(firstVisibleTime()); index < track.stars().size();) {
        const QRectF block = blockOf(index);
        if (block.left() > lane.right()) {
            break;
        }
        const QColor colour = colourOf(track.stars()[index].kind);
        painter.fillRect(block, withAlpha(colour, 0.35));
        painter.fillRect(QRectF(block.topLeft(), QSizeF(block.width(), 2)), colour);
        if (const QString label = QString::number(index);
            block.width() > painter.fontMetrics().horizontalAdvance(label) + 4) {
            painter.setPen(theme().text);
            painter.drawText(block, Qt::AlignHCenter | Qt::AlignBottom, label);
        }
        index = std::max(index + 1, track.starAt(timeAt(block.left())));
    }
    if (const auto selected = m_playback.selectedStar()) {
        painter.setPen(QPen(theme().text, 2));
        painter.drawRect(blockOf(*selected));
    }
}

void TrackTimeline::paintHits(QPainter& painter, const QRectF& lane) const
{
    const Track& track = m_playback.track();
    const auto hits = track.hits();
    const double y = lane.center().y();
    const double beatPixels =
        xOf(60 / track.tempo().pointAt(toTicks(track.tempo().beatAt(firstVisibleTime()))).bpm) - xOf(0);
    const double radius = std::clamp(beatPixels / 5, 1.0, 4.5);
    painter.setPen(Qt::NoPen);
    auto hit = std::ranges::lower_bound(hits, firstVisibleTime(), {}, &Hit::time);
    hit -= hit == hits.begin() ? 0 : 1;
    while (hit != hits.end() && xOf(hit->time) < lane.right() + radius) {
        const double x = xOf(hit->time);
        painter.setBrush(colourOf(track.stars()[hit->star].kind));
        if (hit->type == HitType::Press) {
            painter.drawRoundedRect(
                QRectF(QPointF(x - radius, y - radius), QPointF(xOf((hit + 1)->time) + radius, y + radius)), radius,
                radius);
        } else if (hit->type == HitType::Tap) {
            painter.drawEllipse(QPointF(x, y), radius, radius);
        }
        hit = std::ranges::lower_bound(hit + 1, hits.end(), timeAt(x + radius), {}, &Hit::time);
    }
}

void TrackTimeline::paintTempo(QPainter& painter, const QRectF& lane) const
{
    const TempoMap& tempo = m_playback.track().tempo();
    const auto points = tempo.points();
    painter.setPen(theme().yellow);
    auto point = points.begin() + (&tempo.pointAt(toTicks(tempo.beatAt(firstVisibleTime()))) - points.data());
    while (point != points.end() && (point == points.begin() || xOf(point->time) < lane.right())) {
        const double x = point == points.begin() ? lane.left() - 1 : std::max(lane.left() - 1, xOf(point->time));
        const auto next = std::ranges::lower_bound(point + 1, points.end(), timeAt(x + 2), {}, &TempoPoint::time);
        const double room = (next == points.end() ? lane.right() : std::min(lane.right(), xOf(next->time))) - x;
        const QString label = tr("%L1 BPM").arg(point->bpm, 0, 'g', 4);
        painter.fillRect(QRectF(x, lane.top() + 2, 1, lane.height()), theme().yellow);
        if (room > painter.fontMetrics().horizontalAdvance(label) + 8) {
            painter.drawText(QRectF(x + 5, lane.top(), room, lane.height()), Qt::AlignVCenter, label);
        }
        point = next;
    }
}

void TrackTimeline::lanePressed(double time, QPointF /*position*/)
{
    m_playback.selectStar(m_playback.track().starAt(time));
}

} // namespace playbench::track
