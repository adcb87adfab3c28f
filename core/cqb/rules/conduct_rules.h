#pragma once

#include "core/cqb/doctrine/team.h"

namespace playbench::cqb {

[[nodiscard]] Verdict moveSpeed(const Team& team, int member, Phase phase, double& speed);
[[nodiscard]] Verdict weaponReady(Team& team, int member);
[[nodiscard]] Verdict reportOnce(Team& team, const Report& report);

inline void radio(Team& team, const Report& report)
{
    team.note(bitOf(report.member), reportOnce(team, report));
}

} // namespace playbench::cqb
