#pragma once

#include "core/cqb/doctrine/team.h"
#include "core/cqb/space/doorway.h"

namespace playbench::cqb {

/// The next thing to do for a command.
struct Leg {
    std::optional<Doorway> doorway; ///< The command's own door, or a closed one on the way to it.
    int area = FloorPlan::none;     ///< With no doorway: the area that lies open.
    bool isLast = false;
};

/// Each gives nothing if no way leads there, even through closed doors. A way that is open wins over a shorter one.
[[nodiscard]] std::optional<Leg> legToDoor(Team& team, int member, int door);
[[nodiscard]] std::optional<Leg> legToPlace(Team& team, int member, Vec2 place);
[[nodiscard]] std::optional<Leg> legToUnclearedArea(Team& team, int member);

} // namespace playbench::cqb
