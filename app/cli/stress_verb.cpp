#include "app/cli/cqb_settings.h"
#include "app/cli/progress.h"
#include "core/formats/stress/buildings.h"
#include "core/formats/stress/stress.h"

namespace playbench::cli {
namespace {

const Option noShootersOption{"--no-shooters", "No suspect shoots", &Arguments::noShooters};

Result<cqb::StressRequest> chosenStress(const Arguments& arguments)
{
    return inFile("--seeds", parseSeedRange(arguments.seeds)).and_then([&](SeedRange seeds) {
        return chosenJobs(arguments).and_then([&](unsigned jobs) {
            return chosenSettings(arguments).map([&](const cqb::Document& settings) {
                return cqb::StressRequest{seeds, !arguments.noShooters, settings, jobs};
            });
        });
    });
}

Result<ExitCode> printStress(const Arguments& arguments)
{
    return chosenStress(arguments).and_then([&](const cqb::StressRequest& request) {
        SeedProgress progress(request.seeds.size());
        const cqb::StressReport report = cqb::stress(request, [&](const cqb::StressReport& soFar) {
            progress.show(soFar.buildings);
            return true;
        });
        progress.show(request.seeds.size());
        return print(toJson(Value::of(report)), report.failed > 0 ? ExitCode::CheckFailed : ExitCode::Fine);
    });
}

Result<ExitCode> writeBuilding(const Arguments& arguments)
{
    const auto seeds = parseSeedRange(arguments.seeds);
    if (!seeds || seeds->size() > 1) {
        return fail("--seed: expected one number from 0 to 4294967295; found \"" + arguments.seeds + "\"");
    }
    return chosenSettings(arguments).and_then([&](const cqb::Document& settings) -> Result<ExitCode> {
        const cqb::Document building = cqb::generateBuilding(seeds->first, !arguments.noShooters, settings);
        if (arguments.shrink && cqb::runTrial(building).failure.empty()) {
            return fail("--shrink: nothing goes wrong in this building, so there is nothing to shrink");
        }
        return writeNewDocument(Value::of(arguments.shrink ? cqb::shrink(building) : building), arguments);
    });
}

} // namespace

Verb stressVerb()
{
    return {"stress",
            "Clear a generated building for each seed, and print the outcomes and the rules that never fired",
            {{"Try the doctrine on ten buildings", "stress --seeds 1..10"},
             {"Try it at a quicker pace, against nobody who shoots",
              "stress --seeds 1..5 --no-shooters --set doctrine.speed=120"}},
            {settingsOption, seedsOption, noShootersOption, jobsOption, setOption},
            printStress};
}

Verb buildingVerb()
{
    return {"building",
            "Write one of the buildings that stress generates",
            {{"Write the building of seed 7", "building --seed 7 -o seven.cqb.json"},
             {"Find the least of it that goes wrong with a rule off",
              "building --seed 7 --set doctrine.off.0=check.never-rush --shrink -o small.cqb.json"}},
            {settingsOption,
             {"--seed", "The building's seed", &Arguments::seeds, true},
             noShootersOption,
             {"--shrink", "Cut it down to the least that still fails in the same way", &Arguments::shrink},
             outputOption,
             forceOption,
             setOption},
            writeBuilding};
}

} // namespace playbench::cli
