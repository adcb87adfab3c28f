#pragma once

#include "core/cqb/simulation/simulation.h"

namespace playbench::cqb {

/// What keeps a member from walking that is no rule's doing. A choice's label is a whole sentence.
enum class Delay : std::uint8_t {
    NoOrder,
    OrderNotDue,
    Down,
    Fighting,
    Arresting,
    Opening,
    MakingWay,
    LettingPass,
    Blocked,
    Turning
};
std::span<const Choice> choicesOf(Delay);

/// Why a member does what it does in the tick that a run stands at. Each rule comes once, under its strongest verdict.
struct Explanation {
    std::vector<Verdict> holding; ///< They apply, and forbid a step.
    std::vector<Verdict> holdingFire;
    std::vector<Verdict> applying; ///< The rule in force comes first.
    std::vector<Verdict> passed;   ///< Asked, but their conditions were not met.
    std::vector<Verdict> off;
    std::optional<Delay> delay;
};

[[nodiscard]] Explanation explain(const Simulation& moment, int member);

} // namespace playbench::cqb
