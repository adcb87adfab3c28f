#pragma once

#include "core/cqb/doctrine/junction.h"

namespace playbench::cqb {

[[nodiscard]] Verdict rearGuard(Team& team, int trailing);
[[nodiscard]] Verdict secureCorridor(Team& team, int area);
[[nodiscard]] Verdict unsecureCorridor(Team& team, int area, const Contact& enemy);
/// Starts the drill at `mouth` unless one is under way, and takes it one tick further.
[[nodiscard]] Verdict tJunction(Team& team, const Doorway& mouth, std::optional<JunctionCheck>& check);

} // namespace playbench::cqb
