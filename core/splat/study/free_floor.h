#pragma once

#include "core/splat/level/level.h"

namespace playbench::splat {

/// Where a new prop stands: at `wanted`, unless something stands on the floor there, and then at the floor's freest
/// place. The floor is the height that most of the level has from above, so hills have none.
[[nodiscard]] Vec3 placeForProp(const Level& level, Vec3 wanted);

/// The first is `first`, and each further one is at the freest place that the earlier ones leave.
[[nodiscard]] std::vector<Vec3> placesForProps(const Level& level, Vec3 first, std::size_t count);

} // namespace playbench::splat
