#include "views/track/star_art.h"

#include "views/common/theme.h"

#include <QPainterPath>

#include <utility>

namespace playbench::track {
namespace {

void paintDisc(QPainter& painter, QPointF centre, double radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(centre, radius, radius);
}

void paintMarker(QPainter& painter, const Star& star)
{
    const QPointF at = toPoint(star.pointAt(1));
    const QPointF out = (at - toPoint(star.centre)) * (0.15 / star.radius());
    const QPointF along = QPointF(-out.y(), out.x()) * 0.7;
    painter.setPen(QPen(theme().stage, 0.03));
    painter.setBrush(star.isPinned ? theme().yellow : theme().text);
    if (star.kind == Kind::BlackHole) {
        painter.drawPolygon(QPolygonF({at + out + along, at + out - along, at - out - along, at - out + along}));
    } else {
        painter.drawPolygon(QPolygonF({at + out, at + along, at - out, at - along}));
    }
}

/// Where the satellite is at even steps of time: they spread out as it falls.
void paintFallTicks(QPainter& painter, const Star& star)
{
    constexpr int ticks = 8;
    for (int i = 1; i < ticks; ++i) {
        paintDisc(painter, toPoint(star.pointAt(star.progressAfter(static_cast<double>(i) / ticks))), 0.055,
                  colourOf(star.kind));
    }
}

} // namespace

QColor colourOf(Kind kind)
{
    const std::array colours{theme().sky, theme().orange, theme().green, theme().pink};
    return colours[std::to_underlying(kind)];
}

QColor colourOf(Grade grade)
{
    const std::array colours{theme().yellow, theme().success, theme().accent, theme().error};
    return colours[static_cast<std::size_t>(grade)];
}

QIcon iconOf(Kind kind)
{
    constexpr int side = 64;
    constexpr double magnification = 1.5;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(magnification * side, -magnification * side);
    paintCore(painter, {}, kind);
    painter.end();
    return picture;
}

void paintGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour)
{
    QRadialGradient glow(centre, radius);
    glow.setStops({{0, withAlpha(colour, 0.6)}, {0.4, withAlpha(colour, 0.18)}, {1, withAlpha(colour, 0)}});
    paintDisc(painter, centre, radius, glow);
}

void paintCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, radius, radius);
}

void paintArc(QPainter& painter, const Star& star, double from, double to, const QPen& pen)
{
    // Qt's angles run the other way, as its y points down.
    const double radius = star.radius();
    const QRectF box(star.centre.x - radius, star.centre.y - radius, 2 * radius, 2 * radius);
    QPainterPath arc(toPoint(star.pointAt(from)));
    arc.arcTo(box, -(star.entryAngle + (from * star.sweep)), (from - to) * star.sweep);
    painter.strokePath(arc, pen);
}

void paintCore(QPainter& painter, QPointF centre, Kind kind)
{
    const QColor colour = colourOf(kind);
    const QColor hot = theme().isDark() ? emphasised(colour, 0.4) : colour;
    paintGlow(painter, centre, 0.5, colour);
    switch (kind) {
    case Kind::Normal:
        paintDisc(painter, centre, 0.13, hot);
        break;
    case Kind::Gravity:
        painter.setBrush(hot);
        painter.drawPolygon(QPolygonF({{0, -0.23}, {0.2, 0.13}, {-0.2, 0.13}}).translated(centre));
        break;
    case Kind::Split:
        paintDisc(painter, centre - QPointF(0.13, 0), 0.1, hot);
        paintDisc(painter, centre + QPointF(0.13, 0), 0.1, hot);
        break;
    case Kind::BlackHole:
        paintDisc(painter, centre, 0.24, Qt::black);
        paintCircle(painter, centre, 0.24, QPen(hot, 0.05));
        break;
    }
}

void paintStar(QPainter& painter, const Star& star)
{
    const QColor colour = colourOf(star.kind);
    paintCircle(painter, toPoint(star.centre), star.radius(), QPen(withAlpha(colour, 0.28), 0.022));
    paintArc(painter, star, 0, 1,
             QPen(colour, 0.05, star.kind == Kind::Split ? Qt::DashLine : Qt::SolidLine, Qt::RoundCap));
    if (star.kind == Kind::Gravity) {
        paintFallTicks(painter, star);
    }
    if (star.phrase != 0) {
        paintCircle(painter, toPoint(star.centre), star.radius() + 0.11, QPen(theme().yellow, 0.04));
    }
    paintCore(painter, toPoint(star.centre), star.kind);
    paintMarker(painter, star);
}

} // namespace playbench::track
