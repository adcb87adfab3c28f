#include "app/cli/progress.h"
#include "app/cli/verb.h"
#include "core/formats/sweep.h"

namespace playbench::cli {
namespace {

Result<ExitCode> printSweep(const Arguments& arguments)
{
    const auto seeds = inFile("--seeds", parseSeedRange(arguments.seeds));
    if (!seeds) {
        return fail(seeds.error());
    }
    const auto jobs = chosenJobs(arguments);
    if (!jobs) {
        return fail(jobs.error());
    }
    return chosenDocument(arguments).and_then([&](const Value& document) {
        SeedProgress progress(seeds->size());
        std::uint64_t done = 0;
        return writeOutput("-", [&](const Sink& sink) {
            return inFile(arguments.document, sweep(document, *seeds, *jobs, [&](std::string_view line) {
                              progress.show(++done);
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
            {{"Try a thousand seeds", "sweep song.track.json --seeds 1..1000 > seeds.jsonl"},
             {"See how a squad fares without flashbangs",
              "sweep example:cqb/shooter-inside --seeds 1..20 --set flashbangs=0"}},
            {documentOption, seedsOption, jobsOption, setOption},
            printSweep};
}

} // namespace playbench::cli
