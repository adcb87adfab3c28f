#include "app/cli/verb.h"

#include "core/formats/sweep.h"

#include <fmt/core.h>

#include <thread>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace playbench::cli {
namespace {

constexpr unsigned mostJobs = 1024;

/// Shown only on a terminal that the data does not go to.
class SweepProgress {
public:
    explicit SweepProgress(std::uint64_t total) : m_total(total) {}

    void count()
    {
        ++m_done;
        const std::uint64_t percent = 100 * m_done / m_total;
        if (m_isShown && percent != std::exchange(m_percent, percent)) {
            fmt::print(stderr, "\r{}% of {} seeds{}", percent, m_total, m_done == m_total ? "\n" : "");
        }
    }

private:
    bool m_isShown = isatty(fileno(stderr)) != 0 && isatty(fileno(stdout)) == 0;
    std::uint64_t m_total;
    std::uint64_t m_done = 0;
    std::uint64_t m_percent = 0;
};

Result<ExitCode> printSweep(const Arguments& arguments)
{
    const auto seeds = inFile("--seeds", parseSeedRange(arguments.seeds));
    if (!seeds) {
        return fail(seeds.error());
    }
    if (arguments.jobs > mostJobs) {
        return fail(fmt::format("--jobs: {} is above the limit of {}", arguments.jobs, mostJobs));
    }
    const unsigned jobs = arguments.jobs > 0 ? arguments.jobs : std::max(1U, std::thread::hardware_concurrency());
    return chosenDocument(arguments).and_then([&](const Value& document) {
        SweepProgress progress(seeds->size());
        return writeOutput("-", [&](const Sink& sink) {
            return inFile(arguments.document, sweep(document, *seeds, jobs, [&](std::string_view line) {
                              progress.count();
                              return sink(line);
                          }));
        });
    });
}

} // namespace

Verb sweepVerb()
{
    return {"sweep",
            "Print a line of hash and metrics for each seed",
            "sweep example:track/first-orbit --seeds 1..1000",
            {documentOption,
             {"--seeds", "A..B, both included", &Arguments::seeds, true},
             {"--jobs", "Threads; all cores unless given", &Arguments::jobs},
             setOption},
            printSweep};
}

} // namespace playbench::cli
