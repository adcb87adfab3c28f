#include "core/formats/rerecording.h"

#include "core/splat/splat_run.h"

namespace playbench {

std::optional<Recording> recordAgain(std::unique_ptr<Run> run, const Recording* earlier,
                                     const std::function<bool(double)>& isWanted)
{
    const auto* fresh = dynamic_cast<const splat::SplatRun*>(run.get());
    const auto* before = earlier != nullptr ? dynamic_cast<const splat::SplatRun*>(&earlier->finished()) : nullptr;
    if (fresh == nullptr || before == nullptr) {
        return record(std::move(run), isWanted);
    }
    const std::size_t shared = fresh->stepsSharedWith(*before);
    // Every edit adds keyframes, so those that are kept must be thinned.
    const std::size_t spacing = std::max<std::size_t>(16, shared / 128);
    std::vector<Recording::Keyframe> kept;
    std::size_t nextKept = 0;
    Recording::Keyframe latest;
    for (const Recording::Keyframe& keyframe : earlier->keyframes) {
        const auto& progress = static_cast<const splat::SplatRun&>(*keyframe.run);
        const std::size_t steps = progress.stepsTaken();
        if (steps > shared) {
            break;
        }
        latest = {steps == 0 ? keyframe.time : fresh->bombOfStep(steps - 1).time, fresh->withProgressOf(progress)};
        if (steps >= nextKept) {
            kept.push_back(latest);
            nextKept = steps + spacing;
        }
    }
    std::optional<Recording> rest = record(latest.run->snapshot(), isWanted);
    if (rest) {
        // The first of the rest repeats `latest`, which need be listed only once, and only if it is due or the end.
        auto& keyframes = rest->keyframes;
        keyframes.erase(keyframes.begin());
        if (keyframes.empty() && kept.back().run != latest.run) {
            keyframes.push_back(latest);
        }
        keyframes.insert(keyframes.begin(), kept.begin(), kept.end());
    }
    return rest;
}

} // namespace playbench
