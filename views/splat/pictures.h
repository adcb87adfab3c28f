#pragma once

#include "core/splat/study/open_floor.h"
#include "views/splat/arena/orbit_camera.h"

#include <QImage>

/// Pictures of ink that need no GPU, so that any thread can make them.
namespace playbench::splat {

/// Of a lit surface that is bare, or has that team's ink.
[[nodiscard]] QRgb colourAt(const Facet& facet, std::optional<int> team);

/// A stain on an `OpenFloor`, from above, with a clear background.
[[nodiscard]] QImage stainPicture(const Ink& ink, const QColor& colour, bool hasRim);

/// One picture for each ink, which are all on one level.
[[nodiscard]] std::vector<QImage> arenaPictures(std::span<const Ink> inks, const OrbitCamera& camera, QSize size);

} // namespace playbench::splat
