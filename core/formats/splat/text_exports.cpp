#include "core/catalog/read_document.h"
#include "core/formats/splat/splat_exports.h"
#include "core/splat/game_level.h"

namespace playbench::splat {

Status writeGameLevel(const Run& run, const Sink& sink)
{
    const std::string json = toJson(Value::of(gameLevelOf(static_cast<const SplatRun&>(run))));
    // The runtime would refuse it.
    return checkDocumentSize(json.size()).map([&] { sink(json); });
}

} // namespace playbench::splat
