#pragma once

#include "core/cqb/simulation/simulation.h"

namespace playbench::cqb {

/// One run of a document that orders its building cleared, judged from outside the doctrine.
struct Trial {
    Metrics metrics;
    /// The first thing that went wrong, or empty: a violation's code, `blocked`, `timeout`, `civilian-down`,
    /// `floor-unseen` or `suspect-left`.
    std::string failure;
    double failureTime = 0;
    std::uint64_t rulesFired = 0; ///< A bit for each rule that applied.
};

/// It stops at the first violation.
[[nodiscard]] Trial runTrial(const Document& document);

/// The ground that can be walked to from `start` and straight through doors, by a plain flood fill of the map's
/// letters.
[[nodiscard]] std::vector<Int2> reachableGround(const Document& document, Int2 start);

/// The same failure with as few people, tiles and options as can be found. Gives what it has once `isWanted` says no.
[[nodiscard]] Document shrink(Document document, const std::function<bool()>& isWanted = [] { return true; });

} // namespace playbench::cqb
