#pragma once

#include "core/base/lab.h"

namespace playbench {

struct SeedRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0; ///< Inclusive.

    [[nodiscard]] std::uint64_t size() const { return std::uint64_t{last} - first + 1; }
};

/// "A..B", or one seed.
[[nodiscard]] Result<SeedRange> parseSeedRange(std::string_view text);

/// Runs the document once for each seed on `jobs` threads, in constant memory. `take` gets each run's summary line
/// on the calling thread, in the order of the seeds, and returns false to stop.
[[nodiscard]] Status sweep(const Value& document, SeedRange seeds, unsigned jobs,
                           const std::function<bool(std::string_view)>& take);

} // namespace playbench
