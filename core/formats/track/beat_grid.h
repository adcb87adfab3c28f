#pragma once

#include "core/formats/track/onsets.h"

namespace playbench::track {

/// One steady tempo for a whole song.
struct BeatGrid {
    double bpm = 0;
    double offset = 0; ///< The first downbeat, in seconds.
    int beatsPerBar = 4;
    /// False when parts of the song are off this grid, as a band without a click is.
    bool isSteady = true;
};

/// Fails for a song that is too short or has no beat. The tempo may be half or double the one that was meant.
[[nodiscard]] Result<BeatGrid> findBeatGrid(const Onsets& onsets);

} // namespace playbench::track
