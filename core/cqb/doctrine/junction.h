#pragma once

#include "core/cqb/doctrine/team.h"
#include "core/cqb/space/doorway.h"

namespace playbench::cqb {

/// The drill where a corridor opens to the left and to the right.
struct JunctionCheck {
    Doorway mouth;
    std::array<int, largestSquad> sides{}; ///< The arm that each member takes.
    bool hasRegrouped = false;
    bool isSteppingOut = false;
    int lookTicks = 0;
    bool isOver = false;
};

/// A junction with unseen arms that one of the crew is about to walk out into.
[[nodiscard]] std::optional<Doorway> junctionAhead(const Team& team, const Crew& crew);

/// Gathers the two just short of the corners.
[[nodiscard]] JunctionCheck beginJunctionCheck(Team& team, const Doorway& mouth);
/// In a file, whoever got in front stays there: changing places would take both out into the junction.
void keepTheFile(Team& team, JunctionCheck& check);
void stepOutTogether(Team& team, JunctionCheck& check);

} // namespace playbench::cqb
