#include "views/track/track_timeline.h"

#include "views/common/theme.h"
#include "views/track/star_art.h"

#include <QtMath>

namespace playbench::track {

TrackTimeline::TrackTimeline(TrackSession& session)
    : Timeline(session.document.playhead(), 54), m_session(session), m_playback(session.playback)
{
    constexpr double firstSpan = 14;
    setSpan(firstSpan);
    connect(&m_playback, &TrackPlayback::changed, this, qOverload<>(&QWidget::update));
    connect(&session.editor, &StarEditor::snapChanged, this, qOverload<>(&QWidget::update));
}

TrackTimeline::Lanes TrackTimeline::lanes() const
{
    const QRectF area = lanesArea();
    const auto band = [&](double from, double to) {
        return QRectF(area.left(), area.top() + (from * area.height()), area.width(), (to - from) * area.height());
    };
    if (m_playback.constellation().document.song.file.empty()) {
        return {band(0, 0), band(0.06, 0.54), band(0.54, 0.8), band(0.8, 1)};
    }
    return {band(0, 0.34), band(0.52, 0.84), band(0.34, 0.52), band(0.84, 1)};
}

QRectF TrackTimeline::between(double from, double to, const QRectF& lane) const
{
    const auto edge = [&](double time) { return std::clamp(std::round(xOf(time)), lane.left() - 2, lane.right() + 2); };
    return {QPointF(edge(from), lane.top()), QPointF(edge(to), lane.bottom())};
}

template <typename Visit> void TrackTimeline::forEachGridLine(Tick step, double pixels, const Visit& visit) const
{
    const TempoMap& tempo = m_playback.track().tempo();
    const Tick first = toTicks(tempo.beatAt(firstVisibleTime()));
    const Tick last = toTicks(tempo.beatAt(lastVisibleTime()));
    while (step * lanesArea().width() < pixels * static_cast<double>(last - first)) {
        step *= 2;
    }
    for (Tick tick = floorDivide(first, step) * step; tick <= last; tick += step) {
        visit(tick, tempo.timeAt(tick));
    }
}

void TrackTimeline::paintRuler(QPainter& painter, const QRectF& area)
{
    if (const auto& loop = m_playback.playhead().loop()) {
        painter.fillRect(between(loop->from, loop->to, area), withAlpha(theme().success, 0.35));
    }
    const Document& document = m_playback.constellation().document;
    forEachGridLine(document.barTicks(), 56, [&](Tick tick, double time) {
        const Star& star = m_playback.track().stars()[m_playback.track().starAt(time)];
        const QString bar = QString::number((tick / document.barTicks()) + 1);
        const bool startsPhrase = star.phrase != 0 && star.arrive == tick;
        painter.setPen(startsPhrase ? legible(theme().yellow) : theme().mutedText);
        paintRulerMark(painter, time, startsPhrase ? tr("%1 · %2").arg(bar, QChar(star.phrase)) : bar);
    });
}

void TrackTimeline::paintGutter(QPainter& painter, const QRectF& /*area*/)
{
    const Lanes all = lanes();
    for (const auto& [lane, name] : {std::pair(all.song, tr("Song")),
                                     {all.stars, tr("Stars")},
                                     {all.hits, tr("Hits")},
                                     {all.tempo, tr("Tempo")}}) {
        painter.drawText(QRectF(8, lane.top(), lane.left(), lane.height()), Qt::AlignVCenter,
                         lane.isEmpty() ? QString() : name);
    }
}

void TrackTimeline::paintLanes(QPainter& painter, const QRectF& area)
{
    const auto lineIn = [&](const QColor& colour) {
        return [&, colour](Tick /*tick*/, double time) {
            painter.fillRect(QRectF(std::round(xOf(time)), area.top(), 1, area.height()), colour);
        };
    };
    const Track& track = m_playback.track();
    const Lanes all = lanes();
    if (const auto& loop = m_playback.playhead().loop()) {
        painter.fillRect(between(loop->from, loop->to, area), withAlpha(theme().success, 0.08));
    }
    const auto selected = m_playback.selectedStars();
    const QRectF selection = selected
                                 ? between(track.arrivalTime(selected->first),
                                           track.tempo().timeAt(track.stars()[selected->end - 1].launch), all.stars)
                                 : QRectF();
    painter.fillRect(selection, theme().selection);
    forEachGridLine(m_session.editor.snap(), 10, lineIn(mixed(theme().field, theme().border, 0.15)));
    forEachGridLine(ticksPerBeat, 10, lineIn(mixed(theme().field, theme().border, 0.4)));
    forEachGridLine(m_playback.constellation().document.barTicks(), 24, lineIn(theme().border));
    paintSong(painter, all.song);
    paintStars(painter, all.stars);
    if (selected) {
        painter.setPen(QPen(theme().text, 1));
        painter.drawRect(selection);
    }
    paintTempo(painter, all.tempo);
    paintHits(painter, all.hits);
    for (const Tap& tap : m_session.playtest.taps()) {
        painter.fillRect(between(tap.down, tap.up, all.hits).adjusted(-1, 0, 2, 0), theme().yellow);
    }
}

void TrackTimeline::paintSong(QPainter& painter, const QRectF& lane) const
{
    const auto& song = m_session.song.current();
    for (int x = qFloor(lane.left()); song && x < lane.right(); ++x) {
        const int reach = qRound(song->loudness(timeAt(x), timeAt(x + 1)) * (lane.height() - 2) / 2);
        painter.fillRect(x, qRound(lane.center().y()) - reach, 1, (2 * reach) + 1, theme().blue);
    }
}

/// Zoomed out until stars cannot be told apart, the lanes show samples this many pixels apart, so a frame costs the
/// same on any track.
double TrackTimeline::leastSpacing() const
{
    const Track& track = m_playback.track();
    const auto visibleStars = static_cast<double>(track.starAt(lastVisibleTime()) - track.starAt(firstVisibleTime()));
    return lanesArea().width() < 3 * visibleStars ? 12 : 2;
}

void TrackTimeline::paintStars(QPainter& painter, const QRectF& lane) const
{
    const double narrowestBlock = leastSpacing();
    const Track& track = m_playback.track();
    const double digitWidth = painter.fontMetrics().horizontalAdvance('0');
    for (std::size_t index = track.starAt(firstVisibleTime()); index < track.stars().size();) {
        const Star& star = track.stars()[index];
        QRectF block = between(track.arrivalTime(index), track.tempo().timeAt(star.launch), lane).adjusted(1, 0, 0, 0);
        if (block.left() > lane.right()) {
            break;
        }
        block.setTop(std::round(lane.bottom() - (lane.height() * star.radius() / radiusOf(Ring::Large))));
        block.setWidth(std::max(narrowestBlock - 1, block.width()));
        const QColor colour = colourOf(star.kind);
        painter.fillRect(block, withAlpha(colour, 0.35));
        painter.fillRect(QRectF(block.topLeft(), QSizeF(block.width(), 2)), colour);
        if (star.origin != Origin::Seed) {
            painter.fillRect(QRectF(block.left(), block.bottom() - 2, block.width(), 2),
                             star.origin == Origin::Lock ? theme().text : theme().yellow);
        }
        if (const QString label = QString::number(index); (block & lane).width() > (digitWidth * label.size()) + 4) {
            painter.setPen(theme().text);
            painter.drawText((block & lane).adjusted(0, -4, 0, -2), Qt::AlignHCenter | Qt::AlignBottom, label);
        }
        index = std::max(index + 1, track.starAt(timeAt(block.left() + narrowestBlock - 1)));
    }
}

void TrackTimeline::paintHits(QPainter& painter, const QRectF& lane) const
{
    const Track& track = m_playback.track();
    const auto hits = track.hits();
    const double y = lane.center().y();
    const double radius =
        std::clamp((xOf(60 / track.tempo().pointAtTime(firstVisibleTime()).bpm) - xOf(0)) / 5, 1.0, 4.5);
    const bool isRound = radius > 2;
    const double spacing = leastSpacing();
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, isRound);
    auto hit = std::ranges::lower_bound(hits, firstVisibleTime(), {}, &Hit::time);
    hit -= hit == hits.begin() ? 0 : 1;
    while (hit != hits.end() && xOf(hit->time) < lane.right() + radius) {
        const double x = xOf(hit->time);
        const double end = hit->type == HitType::Press ? xOf((hit + 1)->time) : x;
        const QRectF mark(QPointF(x - radius, y - radius), QPointF(end + radius, y + radius));
        const QColor colour = colourOf(track.stars()[hit->star].kind);
        if (hit->type != HitType::Release && isRound) {
            painter.setBrush(colour);
            painter.drawRoundedRect(mark, radius, radius);
        } else if (hit->type != HitType::Release) {
            painter.fillRect(mark, colour);
        }
        hit = std::ranges::lower_bound(hit + 1, hits.end(), timeAt(x + spacing), {}, &Hit::time);
    }
}

void TrackTimeline::paintTempo(QPainter& painter, const QRectF& lane) const
{
    const TempoMap& tempo = m_playback.track().tempo();
    const auto points = tempo.points();
    painter.setPen(legible(theme().yellow));
    auto point = points.begin() + (&tempo.pointAtTime(firstVisibleTime()) - points.data());
    while (point != points.end() && (point == points.begin() || xOf(point->time) < lane.right())) {
        const double x = point == points.begin() ? lane.left() - 1 : std::max(lane.left() - 1, xOf(point->time));
        const auto next = std::ranges::lower_bound(point + 1, points.end(), timeAt(x + 2), {}, &TempoPoint::time);
        const double room = (next == points.end() ? lane.right() : std::min(lane.right(), xOf(next->time))) - x;
        const QString label = tr("%L1 BPM").arg(point->bpm, 0, 'g', 5);
        painter.fillRect(QRectF(x, lane.top() + 2, 1, lane.height()), theme().yellow);
        if (room > painter.fontMetrics().horizontalAdvance(label) + 8) {
            painter.drawText(QRectF(x + 5, lane.top(), room, lane.height()), Qt::AlignVCenter, label);
        }
        point = next;
    }
    // A change to the tempo that holds already is no point of the map, but must be there to grab.
    const auto& changes = m_playback.constellation().document.tempoChanges;
    const auto selected = itemIndex("tempoChanges", m_playback.document().selection());
    constexpr std::size_t mostHandles = 500;
    for (std::size_t i = 0; i < changes.size() && changes.size() <= mostHandles; ++i) {
        const QRectF handle(std::round(xOf(tempo.timeAt(toTicks(changes[i].beat)))) - 1, lane.top() + 2, 3,
                            lane.height());
        painter.fillRect(handle, i == selected ? theme().text : theme().yellow);
    }
}

} // namespace playbench::track
