#include "core/formats/sweep.h"

#include "core/base/path.h"
#include "core/formats/assets_of.h"
#include "core/formats/parallel.h"
#include "core/formats/run_summary.h"

#include <fmt/core.h>

#include <charconv>
#include <chrono>

namespace playbench {
namespace {

std::optional<std::uint32_t> parseSeed(std::string_view text)
{
    std::uint32_t seed = 0;
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, seed);
    return parsed.ec == std::errc() && parsed.ptr == end ? std::optional(seed) : std::nullopt;
}

/// Keeps its last run, whose level or map the next one reuses.
class SweepWorker {
public:
    Result<std::string> summarise(const Value& document, std::uint32_t seed)
    {
        const std::array change{Assignment{"seed", std::to_string(seed)}};
        return withAssignments(document, change)
            .and_then([&](const Value& seeded) { return startRunWithFiles(seeded, m_lastRun.get()); })
            .map([&](std::unique_ptr<Run> run) {
                m_lastRun = std::move(run);
                m_lastRun->finish();
                return summaryLine(*m_lastRun, seed);
            });
    }

private:
    std::unique_ptr<Run> m_lastRun;
};

std::vector<Result<std::string>> runBatch(const Value& document, SeedRange seeds, std::span<SweepWorker> workers)
{
    std::vector<Result<std::string>> lines(seeds.size());
    inParallel(lines.size(), workers.size(), [&](std::size_t index, std::size_t job) {
        lines[index] = workers[job].summarise(document, seeds.first + static_cast<std::uint32_t>(index));
    });
    return lines;
}

} // namespace

Result<SeedRange> parseSeedRange(std::string_view text)
{
    const std::size_t dots = text.find("..");
    const auto first = parseSeed(text.substr(0, dots));
    const auto last = dots == std::string_view::npos ? first : parseSeed(text.substr(dots + 2));
    if (!first || !last || *first > *last) {
        return fail(fmt::format("expected seeds as A..B, rising, from 0 to 4294967295; found \"{}\"", text));
    }
    return SeedRange{*first, *last};
}

Status sweep(const Value& document, SeedRange seeds, unsigned jobs, const std::function<bool(std::string_view)>& take)
{
    // Batches grow until one takes long enough for the wait at its end not to matter.
    constexpr std::chrono::milliseconds longEnough(200);
    constexpr std::uint64_t largestBatch = 1U << 14U;
    std::vector<SweepWorker> workers(std::min<std::uint64_t>(jobs, seeds.size()));
    std::uint64_t batchSize = 4 * workers.size();
    for (std::uint64_t first = seeds.first; first <= seeds.last;) {
        const std::uint64_t last = std::min<std::uint64_t>(first + batchSize - 1, seeds.last);
        const auto start = std::chrono::steady_clock::now();
        for (const auto& line :
             runBatch(document, {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(last)}, workers)) {
            if (!line) {
                return fail(line.error());
            }
            if (!take(*line)) {
                return {};
            }
        }
        if (batchSize < largestBatch && std::chrono::steady_clock::now() - start < longEnough) {
            batchSize *= 2;
        }
        first = last + 1;
    }
    return {};
}

} // namespace playbench
