#include "core/catalog/read_document.h"
#include "core/formats/csv.h"
#include "core/formats/exporter_list.h"
#include "core/splat/game_level.h"

namespace playbench::splat {

Status writeGameLevel(const Run& run, const Sink& sink)
{
    const std::string json = toJson(Value::of(gameLevelOf(static_cast<const SplatRun&>(run))));
    // The runtime would refuse it.
    return checkDocumentSize(json.size()).map([&] { sink(json); });
}

Status writeCoverage(const Run& run, const Sink& sink)
{
    const auto& splat = static_cast<const SplatRun&>(run);
    const double area = splat.level().scoredArea();
    CsvWriter csv(sink);
    bool isWanted =
        csv.row("time", "id", "team", "seed", "hash", "teamArea0", "teamArea1", "teamArea2", "teamArea3", "scoredArea");
    for (std::size_t step = 0; isWanted && step < splat.stepsTaken(); ++step) {
        const std::size_t bomb = splat.schedule().bursts[step];
        const BurstRecord& record = splat.recordOfStep(step);
        isWanted = csv.row(splat.bombOfStep(step).time, splat.document().idOfBomb(bomb), splat.bombOfStep(step).team,
                           splat.document().seedOfBomb(bomb), toHex(record.hash), record.shares[0] * area,
                           record.shares[1] * area, record.shares[2] * area, record.shares[3] * area, area);
    }
    return {};
}

} // namespace playbench::splat
