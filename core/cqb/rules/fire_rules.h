#pragma once

#include "core/cqb/doctrine/team.h"

/// Each of these applies when it forbids the shot.
namespace playbench::cqb {

[[nodiscard]] Verdict arrestFirst(Team& team, int member, const Contact& target);
[[nodiscard]] Verdict noBlindFire(const Team& team, int member, const Contact& target);
[[nodiscard]] Verdict clearLine(Team& team, int member, const Contact& target);

} // namespace playbench::cqb
