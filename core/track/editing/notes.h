#pragma once

#include "core/track/chart.h"

/// From a rhythm to stars. Imports, fitting a song, tapping in and dragging a hit all come through here.
namespace playbench::track {

/// A tap, or with a hold a press and its release.
struct Note {
    Tick tick = 0;
    Tick hold = 0;
    /// Kept where the rhythm allows. Two split notes half a beat apart make one star.
    Kind kind = Kind::Normal;
    std::int16_t pinnedSweep = 0;
    /// Of notes that are too close together, the heavier stay.
    double weight = 1;
    /// How far the note may be delayed to fill a ring, because its source rounded its time.
    Tick slack = 0;
};

/// What a chart could not hold.
struct Losses {
    std::size_t merged = 0;    ///< Notes that sound together with another.
    std::size_t dropped = 0;   ///< Notes within half a beat of another.
    std::size_t shortened = 0; ///< Holds that end early.
    std::size_t tapped = 0;    ///< Holds that became taps.

    [[nodiscard]] bool any() const { return merged + dropped + shortened + tapped > 0; }
};

struct ChartedNotes {
    std::vector<ChartStar> stars;
    Losses losses;
};

/// The notes may be in any order. No hit moves by more than its slack: what a ring cannot cover becomes a rest.
/// The first star arrives at `start` if that leaves exactly a ring before it.
[[nodiscard]] ChartedNotes chartNotes(std::vector<Note> notes, std::optional<Tick> start = {});

[[nodiscard]] std::vector<Note> notesOf(std::span<const ChartStar> stars);

} // namespace playbench::track
