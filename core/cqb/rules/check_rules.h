#pragma once

#include "core/cqb/doctrine/entry.h"

namespace playbench::cqb {

[[nodiscard]] Verdict neverRush(const Team& team, const Entry& entry);

/// The three ways to look in. The first that applies runs the check, and sets `isChecked` at its end.
[[nodiscard]] Verdict limitedPenetration(Team& team, Entry& entry);
[[nodiscard]] Verdict pie(Team& team, Entry& entry);
[[nodiscard]] Verdict peek(Team& team, Entry& entry);

/// What to do about what is seen, in the order in which they override each other.
[[nodiscard]] Verdict thisRoomOnly(const Team& team, Entry& entry);
[[nodiscard]] Verdict flashbang(const Team& team, const Entry& entry);
[[nodiscard]] Verdict suppress(Team& team, Entry& entry);
[[nodiscard]] Verdict callSurrender(Team& team, Entry& entry);
[[nodiscard]] Verdict quietTime(const Team& team, const Entry& entry);

} // namespace playbench::cqb
