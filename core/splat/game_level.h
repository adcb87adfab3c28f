#pragma once

#include "core/splat/splat_run.h"

namespace playbench::splat {

/// The run's document without its bombs, and carrying the triangles of every model that it names.
[[nodiscard]] Document gameLevelOf(const SplatRun& run);

} // namespace playbench::splat
