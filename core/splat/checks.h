#pragma once

#include "core/splat/splat_run.h"

namespace playbench::splat {

[[nodiscard]] std::vector<Finding> findingsOf(const SplatRun& run);

} // namespace playbench::splat
