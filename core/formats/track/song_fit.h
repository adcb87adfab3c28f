#pragma once

#include "core/formats/track/beat_grid.h"
#include "core/track/editing/notes.h"
#include "core/track/track.h"

namespace playbench::track {

/// Hits a second that most players can follow at a tempo.
[[nodiscard]] double usualDensity(double bpm);
/// What a new fit starts from: the hits a second of a chart that was written, or else the usual.
[[nodiscard]] double presentDensity(const Document& document, const Track& track);

/// Notes on the strongest onsets from `from` to `to`, on the half beats of the document's tempo map, with about
/// `density` hits a second. Its special chances say how many become specials, where the music suits them.
[[nodiscard]] std::vector<Note> fitNotes(const Document& document, const Onsets& onsets, double density,
                                         Tick from = std::numeric_limits<Tick>::min(),
                                         Tick to = std::numeric_limits<Tick>::max());

/// Takes the grid's tempo, offset and metre, in place of the whole tempo map.
void adoptGrid(Document& document, const BeatGrid& grid);

} // namespace playbench::track
