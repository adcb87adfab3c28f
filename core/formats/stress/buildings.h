#pragma once

#include "core/cqb/document.h"

namespace playbench::cqb {

/// A building with people in it, and one order to clear it all. It takes the doctrine, the world and the flashbangs
/// from `settings`. Half are planned floors with corridors and junctions, and half are rooms thrown on top of each
/// other. Both have odd shapes, wide and deep doors, doors in corners, passages one tile wide and dense furniture.
[[nodiscard]] Document generateBuilding(std::uint32_t seed, bool hasShooters, const Document& settings = {});

} // namespace playbench::cqb
