#pragma once

#include <vector>

namespace playbench::track {

/// How late this user's presses come, in milliseconds, for all that their sound, screen and keyboard add. It is kept
/// with the user's settings.
[[nodiscard]] double inputLatency();
void setInputLatency(double milliseconds);
inline constexpr double mostInputLatency = 500;

/// Of at least one error. A few wild presses do not move it.
[[nodiscard]] double medianOf(std::vector<double> errors);

} // namespace playbench::track
