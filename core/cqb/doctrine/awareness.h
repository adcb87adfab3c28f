#pragma once

#include "core/cqb/doctrine/team.h"

namespace playbench::cqb {

/// Brings what the team knows up to date, and reports the news.
void takeIn(Team& team, const Observation& observation);

} // namespace playbench::cqb
