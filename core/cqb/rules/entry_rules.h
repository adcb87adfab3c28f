#pragma once

#include "core/cqb/doctrine/entry.h"
#include "core/cqb/doctrine/search.h"

namespace playbench::cqb {

[[nodiscard]] Verdict buttonhook(Team& team, Entry& entry);
[[nodiscard]] Verdict together(Team& team, Entry& entry);
[[nodiscard]] Verdict secondWaits(Team& team, Entry& entry);
[[nodiscard]] Verdict searchAndClear(Team& team, Search& search);

} // namespace playbench::cqb
