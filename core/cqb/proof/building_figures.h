#pragma once

#include "core/cqb/proof/door_figures.h"

/// Figures of how the squad dealt with corridors, and with the furniture and further doors of the first room entered.
namespace playbench::cqb::figures {

[[nodiscard]] Figure seenWhenSecure(const Study& study);
/// While the other walks along a corridor.
[[nodiscard]] Figure rearWatchTime(const Study& study);
/// These two are of the first junction that a member walks out into.
[[nodiscard]] Figure gapAtJunction(const Study& study);
[[nodiscard]] Figure armsWatchedTime(const Study& study);

[[nodiscard]] Figure offsetTowardsHandle(const Study& study);

/// These are taken where the entry ends.
[[nodiscard]] Figure pointFromFurniture(const Study& study);
/// Counted positive on the side where the point began its entry.
[[nodiscard]] Figure entryEndOnPointsSide(const Study& study, int member);
[[nodiscard]] Figure spotsFromInnerDoor(const Study& study);
/// Of the time from there to the next door's opening or the run's end.
[[nodiscard]] Figure innerDoorCoveredShare(const Study& study);

} // namespace playbench::cqb::figures
