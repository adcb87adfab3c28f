#pragma once

#include "core/splat/splat_run.h"

namespace playbench::splat {

struct BotMatch {
    std::vector<int> teams{0, 1};
    int bombs = 200;
    double radius = 1;
    double firstTime = 0;
    double interval = 0.1;

    /// Enough bombs of that radius to fight over all of the level, thrown in about half a minute.
    [[nodiscard]] static BotMatch over(const Level& level, std::vector<int> teams, double radius, double firstTime);
};

/// Bombs that carry on from a finished run. The teams take turns; each looks at a few places that score, and throws
/// where it gains the most. The same run and settings give the same bombs. `goesOn` hears the count so far.
[[nodiscard]] std::vector<Bomb> botBombs(
    const SplatRun& run, const BotMatch& match,
    const std::function<bool(int bombs)>& goesOn = [](int) { return true; });

/// Adds bombs with ids that the document does not use yet.
void appendBombs(Document& document, std::span<const Bomb> bombs);

} // namespace playbench::splat
