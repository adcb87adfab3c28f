#pragma once

#include "core/base/lab.h"
#include "core/track/constellation.h"

namespace playbench::track {

[[nodiscard]] const Type& exportType();
/// Points into the constellation.
[[nodiscard]] Value exportOf(const Constellation& constellation, ExportHead head);

} // namespace playbench::track
