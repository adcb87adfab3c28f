#pragma once

#include "core/capi/game.h"
#include "core/capi/playbench.h"

namespace playbench::capi {

[[nodiscard]] pb_kind kindOf(const Value& document);

/// `earlier` is null or a game of the same kind that this one replaces.
[[nodiscard]] Result<std::unique_ptr<Game>> startGame(const Value& document, const Game* earlier = nullptr);

} // namespace playbench::capi
