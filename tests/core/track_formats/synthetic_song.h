#pragma once

#include "core/formats/track/beat_grid.h"

namespace playbench::test {

struct SyntheticSong {
    track::Song song;
    const char* style = "";
    double bpm = 0;
    double firstBeat = 0;

    /// The error in BPM, of whichever of the tempo, its half and its double is nearest.
    [[nodiscard]] double tempoError(double foundBpm) const;
    /// The greatest distance, in seconds, from a line of the sparser grid to the denser one.
    [[nodiscard]] double gridError(const track::BeatGrid& found) const;
};

/// 40 to 80 seconds in one of ten styles, at 70 to 200 BPM, with loose timing, noise and often a quiet intro.
/// It shares no code with the product's own backing.
[[nodiscard]] SyntheticSong synthesiseSong(std::uint32_t seed);

} // namespace playbench::test
