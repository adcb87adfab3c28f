#pragma once

#include "core/track/tempo_map.h"

/// Edits of tempo changes, which need not be listed in order.
namespace playbench::track {

/// The index of the one that rules at a beat; none where the first tempo does.
[[nodiscard]] std::optional<std::size_t> rulingTempoChange(const Document& document, double beat);

/// Moves it by that many seconds, to the nearest multiple of the snap.
void moveTempoChange(Document& document, std::size_t index, double seconds, Tick snap);
/// Without an index it changes the first tempo. It stops at the limits.
void raiseTempo(Document& document, std::optional<std::size_t> index, double bpm);

} // namespace playbench::track
