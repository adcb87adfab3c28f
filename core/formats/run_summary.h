#pragma once

#include "core/base/lab.h"

namespace playbench {

/// `{"hash": ..., "metrics": ...}` on one line, with the seed first if there is one.
[[nodiscard]] std::string summaryLine(const Run& run, std::optional<std::uint32_t> seed = {});

} // namespace playbench
