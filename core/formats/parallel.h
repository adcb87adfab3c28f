#pragma once

#include <functional>

namespace playbench {

/// Calls `work` once for each index below `count`, on `jobs` threads numbered from 0, of which the caller's is one.
void inParallel(std::size_t count, std::size_t jobs,
                const std::function<void(std::size_t index, std::size_t job)>& work);

} // namespace playbench
