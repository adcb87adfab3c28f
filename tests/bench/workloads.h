#pragma once

#include "core/base/path.h"

namespace playbench::bench {

/// A document on which every interface is timed.
struct Workload {
    const char* title;
    Value document;
    Assignment edit;
    const char* exchangeFormat; ///< An export that can be imported again.
};

/// In pairs: the usual size, then ten times that.
[[nodiscard]] std::vector<Workload> allWorkloads();

} // namespace playbench::bench
