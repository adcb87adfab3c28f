#pragma once

#include "core/base/finding.h"
#include "core/track/constellation.h"

namespace playbench::track {

/// About the first `starCount` stars.
[[nodiscard]] std::vector<Finding> findingsOf(const Constellation& constellation, std::size_t starCount);

} // namespace playbench::track
