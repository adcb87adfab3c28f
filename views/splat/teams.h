#pragma once

#include "core/splat/burst.h"

#include <QColor>

namespace playbench::splat {

/// Of surface that has no ink.
[[nodiscard]] QColor surfaceColour();
[[nodiscard]] QColor teamColour(int team);
[[nodiscard]] QColor partColour(Part part);
[[nodiscard]] QString teamName(int team);
/// "Orange 12.3%"
[[nodiscard]] QString scoreText(int team, double share);
/// The first two, and any other that has a bomb.
[[nodiscard]] std::vector<int> teamsInPlay(const Document& document);

} // namespace playbench::splat
