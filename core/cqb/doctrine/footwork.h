#pragma once

#include "core/cqb/doctrine/team.h"

/// Gets members where the rules send them without touching a wall or a body.
namespace playbench::cqb {

/// Round the bodies that the team knows of; empty if there is no way.
[[nodiscard]] std::vector<Vec2> routeFor(Team& team, int member, Vec2 from, Vec2 to);

void walkAlong(Team& team, int member, std::vector<Vec2> route, Goal goal);
void walkTo(Team& team, int member, Vec2 to, Goal goal);
void stopWalking(Team& team, int member);

/// Finds new routes for those whose way leads through somebody just noticed.
void walkRound(Team& team, Vec2 body);
void cancelPassing(Team& team);

/// A point along the member's way to look at, if it is walking.
[[nodiscard]] std::optional<Vec2> wayAhead(const Team& team, int member);

/// Cuffs the suspect if they are in reach and not shooting, and tells whether that is so.
bool tryArrest(Team& team, int member, const Contact& suspect);

/// Turns the walks into this tick's velocities.
void takeSteps(Team& team);

} // namespace playbench::cqb
