#include "core/formats/stress/stress.h"

#include "core/formats/parallel.h"
#include "core/formats/stress/buildings.h"

namespace playbench::cqb {
namespace {

constexpr std::uint64_t buildingsForEachJob = 16;

std::vector<Trial> runTrials(const StressRequest& request, std::uint32_t firstSeed, std::size_t count)
{
    std::vector<Trial> trials(count);
    inParallel(count, request.jobs, [&](std::size_t index, std::size_t /*job*/) {
        const std::uint32_t seed = firstSeed + static_cast<std::uint32_t>(index);
        trials[index] = runTrial(generateBuilding(seed, request.hasShooters, request.settings));
    });
    return trials;
}

void addTrial(StressReport& report, std::uint32_t seed, const Trial& trial)
{
    ++report.buildings;
    report.roomsCleared += trial.metrics.roomsCleared;
    report.simulatedSeconds += trial.metrics.duration;
    std::erase_if(report.neverFired, [&](Rule rule) { return (trial.rulesFired & bitOf(rule)) != 0; });
    if (trial.failure.empty()) {
        ++(trial.metrics.outcome == RunState::Done ? report.done : report.squadDown);
    } else if (++report.failed <= StressReport::mostListedFailures) {
        report.failures.push_back({seed, trial.failure, trial.failureTime});
    }
}

} // namespace

Rows StressFailure::rows()
{
    return {row<&StressFailure::seed>("seed", "Seed", "The building's seed."),
            row<&StressFailure::failure>("failure", "Failure", "The first thing that went wrong."),
            row<&StressFailure::time>("time", "Time", "When it did.").unit("s")};
}

Rows StressReport::rows()
{
    using R = StressReport;
    return {row<&R::buildings>("buildings", "Buildings", "How many were run."),
            row<&R::done>("done", "Done", "Those in which all that can be reached was seen and cleared."),
            row<&R::squadDown>("squadDown", "Squad down", "Those in which both members fell, with nothing else wrong."),
            row<&R::failed>("failed", "Failed", "The rest."),
            row<&R::roomsCleared>("roomsCleared", "Rooms cleared", "In all of them."),
            row<&R::simulatedSeconds>("simulatedSeconds", "Simulated time", "In all of them.").unit("s"),
            row<&R::neverFired>("neverFired", "Never fired", "The rules that applied in none."),
            row<&R::failures>("failures", "Failures", "The first thousand.")};
}

StressReport stress(const StressRequest& request, const std::function<bool(const StressReport&)>& progress)
{
    StressReport report;
    for (std::size_t rule = 0; rule < choicesOf(Rule{}).size(); ++rule) {
        report.neverFired.push_back(static_cast<Rule>(rule));
    }
    for (std::uint64_t seed = request.seeds.first; seed <= request.seeds.last && progress(report);) {
        const std::uint64_t count = std::min(buildingsForEachJob * request.jobs, request.seeds.last - seed + 1);
        for (const Trial& trial : runTrials(request, static_cast<std::uint32_t>(seed), count)) {
            addTrial(report, static_cast<std::uint32_t>(seed++), trial);
        }
    }
    return report;
}

} // namespace playbench::cqb
