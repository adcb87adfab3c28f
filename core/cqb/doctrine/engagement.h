#pragma once

#include "core/cqb/doctrine/team.h"

namespace playbench::cqb {

/// Turns a member on the nearest shooter and fires, as far as the rules allow. It overrides the drill's aim.
void engage(Team& team, int member);

} // namespace playbench::cqb
