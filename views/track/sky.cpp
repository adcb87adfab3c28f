#include "views/track/sky.h"

#include "core/track/satellite.h"
#include "views/common/theme.h"
#include "views/track/star_art.h"

#include <QtMath>

#include <map>

namespace playbench::track {
namespace {

/// Below this many pixels to a unit, a star is a plain circle.
constexpr double leastDetailedScale = 9;

std::vector<std::size_t> starsInView(const Constellation& constellation, const QRectF& view)
{
    const double margin = radiusOf(Ring::Large) + ringGap;
    std::vector<std::size_t> found;
    constellation.grid.forEachIn(Vec2(view.left(), view.top()) - margin, Vec2(view.right(), view.bottom()) + margin,
                                 [&](std::size_t index) {
                                     found.push_back(index);
                                     return true;
                                 });
    // Earlier stars go on top, as they are played first.
    std::ranges::sort(found, std::greater());
    return found;
}

/// From afar hundreds of stars show, so each look is drawn once and then stamped.
class DistantStars {
public:
    explicit DistantStars(QPainter& painter) : m_painter(painter), m_world(painter.transform()) {}
    DistantStars(const DistantStars&) = delete;
    DistantStars& operator=(const DistantStars&) = delete;
    ~DistantStars() { m_painter.setTransform(m_world); }

    void paint(const Star& star, const QColor& colour)
    {
        QImage& stamp = m_stamps[{star.ring, colour.rgb()}];
        if (stamp.isNull()) {
            stamp = stampOf(star.radius() * m_world.m11(), colour);
            m_painter.resetTransform();
        }
        const double half = stamp.deviceIndependentSize().width() / 2;
        m_painter.drawImage((m_world.map(toPoint(star.centre)) - QPointF(half, half)).toPoint(), stamp);
    }

private:
    [[nodiscard]] QImage stampOf(double radius, const QColor& colour) const
    {
        const int half = qCeil(radius) + 1;
        const double pixelRatio = m_painter.device()->devicePixelRatio();
        QImage stamp(QSize(2 * half, 2 * half) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(pixelRatio);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        paintCircle(painter, QPointF(half, half), radius, QPen(colour, 1));
        return stamp;
    }

    QPainter& m_painter;
    QTransform m_world;
    std::map<std::pair<Ring, QRgb>, QImage> m_stamps;
};

double opacityOf(std::size_t star, std::size_t current)
{
    constexpr double fadePerStar = 0.04;
    return star < current ? 0.38 : std::max(0.6, 1 - (fadePerStar * static_cast<double>(star - current)));
}

/// No kind of star has it. A yellow that shows on the light stage is too dull to follow.
QColor satelliteColour()
{
    return theme().isDark() ? theme().yellow : theme().vermilion;
}

void paintHop(QPainter& painter, const Star& from, const Star& to)
{
    const bool isRest = to.arrive > from.launch;
    painter.setPen(
        QPen(withAlpha(theme().text, 0.45), isRest ? 0.07 : 0.03, isRest ? Qt::DotLine : Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(toPoint(from.pointAt(1)), toPoint(to.pointAt(0)));
}

void paintTrail(QPainter& painter, const Track& track, double time)
{
    constexpr int pieces = 24;
    constexpr double seconds = 0.22;
    QPointF later = toPoint(satelliteAt(track, time).position);
    for (int i = 1; i <= pieces; ++i) {
        const double age = static_cast<double>(i) / pieces;
        const QPointF earlier = toPoint(satelliteAt(track, time - (age * seconds)).position);
        if (earlier != later) {
            painter.setPen(
                QPen(withAlpha(satelliteColour(), 0.9 * (1 - age)), 0.15 * (1.1 - age), Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(later, earlier);
        }
        later = earlier;
    }
}

void paintHitFlashes(QPainter& painter, const Track& track, double time)
{
    constexpr double seconds = 0.35;
    const auto hits = track.hits();
    for (auto hit = std::ranges::lower_bound(hits, time - seconds, {}, &Hit::time);
         hit != hits.end() && hit->time <= time; ++hit) {
        const Star& star = track.stars()[hit->star];
        const double age = (time - hit->time) / seconds;
        paintCircle(painter, toPoint(star.pointAt(1)), 0.18 + (0.45 * age),
                    QPen(withAlpha(emphasised(colourOf(star.kind), 0.4), 1 - age), 0.06 * (1.2 - age)));
    }
}

void paintBody(QPainter& painter, Vec2 position, const QColor& colour)
{
    paintGlow(painter, toPoint(position), 0.42, colour);
    painter.setBrush(theme().isDark() ? emphasised(colour, 0.55) : colour);
    painter.drawEllipse(toPoint(position), 0.11, 0.11);
}

/// On the straight lines between the stars' centres.
Vec2 courseAt(const Track& track, double time)
{
    const std::size_t index = track.starAt(time);
    const std::size_t next = std::min(index + 1, track.stars().size() - 1);
    const double span = track.arrivalTime(next) - track.arrivalTime(index);
    const double share = span > 0 ? std::clamp((time - track.arrivalTime(index)) / span, 0.0, 1.0) : 0;
    return mix(track.stars()[index].centre, track.stars()[next].centre, share);
}

} // namespace

void paintStarField(QPainter& painter, const QRectF& area, QPointF cameraPixels)
{
    constexpr double pixelsPerStar = 2200;
    painter.fillRect(area, theme().stage);
    const QColor ink = theme().isDark() ? theme().text : theme().disabledText;
    Random random(1);
    const auto wrapped = [](double value, double size) { return value - (size * std::floor(value / size)); };
    for (int i = 0; i < area.width() * area.height() / pixelsPerStar; ++i) {
        const double nearness = std::pow(random.unit(), 3);
        const QPointF drift = cameraPixels * (0.02 + (0.2 * nearness));
        const double x = wrapped((random.unit() * area.width()) - drift.x(), area.width());
        const double y = wrapped((random.unit() * area.height()) + drift.y(), area.height());
        painter.fillRect(QRectF(x, y, 1 + nearness, 1 + nearness), withAlpha(ink, 0.2 + (0.45 * nearness)));
    }
}

void paintConstellation(QPainter& painter, const Constellation& constellation, const QRectF& view, double time,
                        StarRange selected)
{
    const auto stars = constellation.track.stars();
    const std::size_t current = satelliteAt(constellation.track, time).star;
    const double scale = painter.transform().m11();
    DistantStars distant(painter);
    for (const std::size_t index : starsInView(constellation, view)) {
        const Star& star = stars[index];
        const bool clashes = std::ranges::binary_search(constellation.clashes, index, {}, &Clash::star);
        if (scale < leastDetailedScale) {
            const QColor plain = star.phrase != 0 ? theme().yellow : colourOf(star.kind);
            distant.paint(star, selected.contains(index) ? theme().text : (clashes ? theme().error : plain));
            continue;
        }
        painter.setOpacity(selected.contains(index) ? 1 : opacityOf(index, current));
        if (index + 1 < stars.size()) {
            paintHop(painter, star, stars[index + 1]);
        }
        paintStar(painter, star);
        if (clashes) {
            paintCircle(painter, toPoint(star.centre), star.radius() + (clearance / 2),
                        QPen(theme().error, 0.035, Qt::DotLine));
        }
        if (selected.contains(index)) {
            paintCircle(painter, toPoint(star.centre), star.radius() + 0.2,
                        QPen(theme().text, 1.5 / scale, Qt::DashLine));
        }
    }
    painter.setOpacity(1);
}

void paintSatellite(QPainter& painter, const Track& track, double time)
{
    const Satellite satellite = satelliteAt(track, time);
    const Star& star = track.stars()[satellite.star];
    if (satellite.phase != Satellite::Phase::Coast && satellite.progress < 1) {
        paintArc(painter, star, satellite.progress, 1,
                 QPen(withAlpha(emphasised(colourOf(star.kind), 0.3), 0.55), 0.12, Qt::SolidLine, Qt::FlatCap));
    }
    if (satellite.phase == Satellite::Phase::Hold) {
        const double radius = 0.15 + (0.6 * (1 - satellite.phaseProgress));
        paintCircle(painter, toPoint(satellite.position), radius, QPen(emphasised(colourOf(star.kind), 0.3), 0.06));
    }
    paintHitFlashes(painter, track, time);
    paintTrail(painter, track, time);
    if (satellite.twin) {
        paintBody(painter, *satellite.twin, colourOf(Kind::Split));
    }
    paintBody(painter, satellite.position, satelliteColour());
}

QPointF followingCamera(const Track& track, double time)
{
    constexpr int samples = 16;
    constexpr double secondsBehind = 0.7;
    constexpr double secondsAhead = 1.1;
    Vec2 sum(0);
    for (int i = 0; i < samples; ++i) {
        sum += courseAt(track, time - secondsBehind + ((secondsBehind + secondsAhead) * i / (samples - 1)));
    }
    return toPoint(sum / static_cast<double>(samples));
}

} // namespace playbench::track
