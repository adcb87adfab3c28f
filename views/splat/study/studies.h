#pragma once

#include "views/splat/burst_focus.h"

class QWidget;

/// The pages beside the arena, and the table of stamps. Each shows the burst in focus.
namespace playbench::splat {

[[nodiscard]] QWidget* createAnatomy(BurstFocus& focus);
[[nodiscard]] QWidget* createStampTable(BurstFocus& focus);
[[nodiscard]] QWidget* createSeedGallery(const BurstFocus& focus, Thrower& thrower);
[[nodiscard]] QWidget* createComparison(const BurstFocus& focus, Thrower& thrower);
[[nodiscard]] QWidget* createFairness(const BurstFocus& focus, Thrower& thrower);
[[nodiscard]] QWidget* createSurfaces(const BurstFocus& focus);

} // namespace playbench::splat
