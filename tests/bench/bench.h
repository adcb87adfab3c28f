#pragma once

#include <functional>
#include <string>
#include <vector>

namespace playbench::bench {

struct Timing {
    std::string name;
    double seconds = 0;
};

/// CPU seconds for one call of `work`: the best of several batches, as noise only ever adds time.
[[nodiscard]] double secondsPerCall(const std::function<void()>& work);

/// Prints ours beside each peer. The run fails unless the fastest peer takes `requiredRatio` times as long.
void compare(const std::string& work, double ourSeconds, const std::vector<Timing>& peers, double requiredRatio);

/// Prints a figure that has no peer.
void report(const std::string& work, double seconds);

/// Keeps the optimiser from dropping the work that made `result`.
template <typename T> void keep(const T& result)
{
    asm volatile("" : : "g"(&result) : "memory");
}

bool registerBenchmark(const char* name, void (*run)()) noexcept;

} // namespace playbench::bench

#define PLAYBENCH_BENCHMARK(function)                                                                                  \
    [[maybe_unused]] static const bool function##IsRegistered =                                                        \
        ::playbench::bench::registerBenchmark(#function, function)
