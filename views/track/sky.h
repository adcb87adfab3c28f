#pragma once

#include "core/track/constellation.h"
#include "core/track/editing/splice.h"

#include <QPainter>

/// The whole picture at one moment, for the stage and the start page alike.
namespace playbench::track {

/// In pixels. The far stars drift with the camera, slower than the track does.
void paintStarField(QPainter& painter, const QRectF& area, QPointF cameraPixels);

/// In the track's coordinates. The cost follows what is in `view`, not the length of the track.
void paintConstellation(QPainter& painter, const Constellation& constellation, const QRectF& view, double time,
                        StarRange selected = {});
void paintSatellite(QPainter& painter, const Track& track, double time);

/// Glides along the stars, a little ahead of the satellite. It depends on the time alone, so scrubbing is steady.
[[nodiscard]] QPointF followingCamera(const Track& track, double time);

} // namespace playbench::track
