#include "tests/bench/bench.h"

#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <map>

namespace playbench::bench {
namespace {

constexpr int timedBatches = 9;
constexpr double shortestBatchSeconds = 0.04;

int missedTargets = 0;

std::map<std::string, void (*)()>& benchmarks()
{
    static std::map<std::string, void (*)()> all;
    return all;
}

double batchSeconds(const std::function<void()>& work, int calls)
{
    const std::clock_t start = std::clock();
    for (int i = 0; i < calls; ++i) {
        work();
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

std::string withUnit(double seconds)
{
    if (seconds < 1e-6) {
        return fmt::format("{:.1f} ns", seconds * 1e9);
    }
    return seconds < 1e-3 ? fmt::format("{:.2f} us", seconds * 1e6) : fmt::format("{:.2f} ms", seconds * 1e3);
}

} // namespace

double secondsPerCall(const std::function<void()>& work)
{
    int calls = 1;
    double best = batchSeconds(work, calls);
    while (best < shortestBatchSeconds) {
        calls *= 2;
        best = batchSeconds(work, calls);
    }
    for (int i = 1; i < timedBatches; ++i) {
        best = std::min(best, batchSeconds(work, calls));
    }
    return best / calls;
}

void compare(const std::string& work, double ourSeconds, const std::vector<Timing>& peers, double requiredRatio)
{
    fmt::print("{}\n    {:<36}{:>12}\n", work, "Playbench", withUnit(ourSeconds));
    for (const Timing& peer : peers) {
        fmt::print("    {:<36}{:>12}{:>9.1f}x\n", peer.name, withUnit(peer.seconds), peer.seconds / ourSeconds);
    }
    const bool isMet = std::ranges::min(peers, {}, &Timing::seconds).seconds >= requiredRatio * ourSeconds;
    fmt::print("    target {:.2g}x: {}\n", requiredRatio, isMet ? "met" : "MISSED");
    missedTargets += isMet ? 0 : 1;
}

void report(const std::string& work, double seconds)
{
    fmt::print("{}: {}\n", work, withUnit(seconds));
}

bool registerBenchmark(const char* name, void (*run)()) noexcept
{
    return benchmarks().emplace(name, run).second;
}

} // namespace playbench::bench

/// `playbench-bench [PREFIX]` runs the benchmarks whose names start with PREFIX.
int main(int argc, char** argv)
{
    int count = 0;
    for (const auto& [name, run] : playbench::bench::benchmarks()) {
        if (argc < 2 || name.starts_with(argv[1])) {
            run();
            fmt::print("\n");
            ++count;
        }
    }
    if (count == 0) {
        fmt::print(stderr, "No benchmark has such a name.\n");
        return 2;
    }
    return playbench::bench::missedTargets == 0 ? 0 : 1;
}
