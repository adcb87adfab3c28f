#pragma once

#include "core/cqb/space/tile_search.h"

namespace playbench::cqb {

struct Passer {
    Vec2 position;
    std::optional<Vec2> goal; ///< None for one who only has to make way.
};

struct PassingStep {
    int who;
    Vec2 to;
};

/// How two bodies get past each other where neither can walk round: steps between tile centres, taken one at a time,
/// after which each can walk on alone. It finds a place to swap even if both must first back out of a dead end.
/// If both want the same place, `first` is taken all the way there.
[[nodiscard]] std::optional<std::vector<PassingStep>>
planPassing(const Terrain& terrain, TileSearch& search, std::array<Passer, 2> passers, int first, double radius);

} // namespace playbench::cqb
