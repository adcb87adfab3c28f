#pragma once

#include "core/cqb/doctrine/entry.h"

/// A rule is a function that steers the team and returns its verdict. The comment `// Rule ID` above its definition
/// ties it to its text and its tests.
namespace playbench::cqb {

[[nodiscard]] Verdict roles(Team& team, Entry& entry);
[[nodiscard]] Verdict everyoneGoes(const Team& team, int ordered, Crew& crew);
[[nodiscard]] Verdict aloneOnlyIfDown(Team& team, Entry& entry, bool isPartnerReady);
[[nodiscard]] Verdict stackAlone(Team& team, int ordered, bool isOtherFree, const Doorway& doorway, Crew& movers);

} // namespace playbench::cqb
