#pragma once

#include "core/track/judge.h"
#include "views/common/painting.h"

#include <QIcon>
#include <QPainter>

/// How single things look, in the track's own coordinates.
namespace playbench::track {

[[nodiscard]] QColor colourOf(Kind kind);
[[nodiscard]] QColor colourOf(Grade grade);
[[nodiscard]] QIcon iconOf(Kind kind);

/// Each kind has a shape of its own as well as a colour.
void paintCore(QPainter& painter, QPointF centre, Kind kind);
/// The ring, the part of it that the satellite travels, the markers and the core.
void paintStar(QPainter& painter, const Star& star);
void paintGlow(QPainter& painter, QPointF centre, double radius, const QColor& colour);
void paintCircle(QPainter& painter, QPointF centre, double radius, const QPen& pen);
/// Between two shares of the star's sweep.
void paintArc(QPainter& painter, const Star& star, double from, double to, const QPen& pen);

} // namespace playbench::track
