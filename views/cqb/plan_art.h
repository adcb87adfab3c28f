#pragma once

#include "core/cqb/simulation/simulation.h"
#include "views/common/painting.h"

#include <QPainter>

/// The building, in the world's pixels.
namespace playbench::cqb {

/// The tiles from one corner to the other.
[[nodiscard]] QRectF rectOf(Int2 corner, Int2 opposite);
/// Never empty.
[[nodiscard]] QRectF boundsOf(const FloorPlan& plan);

/// With `showsSeen`, floor that the squad has not seen is dark.
void paintPlan(QPainter& painter, const Simulation& moment, const QRectF& visible, bool showsSeen);
void paintGrid(QPainter& painter, const QRectF& visible);

/// A dashed frame.
void paintMarquee(QPainter& painter, const QRectF& frame);
/// A part of a plan that is being moved or pasted, with its first tile at `corner`.
void paintClip(QPainter& painter, const Document& clip, Int2 corner);
/// Tints the tiles that are in sight of one.
void paintSightFrom(QPainter& painter, const Terrain& terrain, Int2 eye);

} // namespace playbench::cqb
