#include "core/capi/games.h"

#include "core/capi/cqb_game.h"
#include "core/capi/splat_game.h"
#include "core/capi/track_game.h"
#include "core/catalog/labs.h"

#include <algorithm>

namespace playbench::capi {

pb_kind kindOf(const Value& document)
{
    return static_cast<pb_kind>(std::ranges::find(allLabs(), &labOf(document)) - allLabs().begin());
}

Result<std::unique_ptr<Game>> startGame(const Value& document, const Game* earlier)
{
    auto run = labOf(document).start(document, {}, earlier != nullptr ? &earlier->origin() : nullptr);
    if (!run) {
        return fail(run.error());
    }
    switch (kindOf(document)) {
    case PB_TRACK:
        return std::make_unique<TrackGame>(document, std::move(*run));
    case PB_SPLAT:
        return std::make_unique<SplatGame>(document, std::move(*run), static_cast<const SplatGame*>(earlier));
    default:
        return std::make_unique<CqbGame>(document, std::move(*run));
    }
}

} // namespace playbench::capi
