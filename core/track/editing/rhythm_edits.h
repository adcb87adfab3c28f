#pragma once

#include "core/track/difficulty.h"
#include "core/track/editing/notes.h"
#include "core/track/editing/splice.h"
#include "core/track/tempo_map.h"

/// Edits of hits. The stars that they touch become locked, and no other hit moves.
namespace playbench::track {

/// The whole track becomes these notes. With none, it gets no stars, which no document may have.
Losses writeRhythm(Document& document, std::vector<Note> notes);
/// Replaces the notes that start from `from` to `to`, both included.
Losses rewriteRhythm(Document& document, Tick from, Tick to, std::vector<Note> notes);

/// These change nothing, and give false, when a chart cannot hold the result.
bool addHit(Document& document, Tick tick);
bool removeHit(Document& document, const Hit& hit);
/// Moving a release changes the length of its hold.
bool moveHit(Document& document, const Hit& hit, Tick to);

/// The stars that make the track hard at one of them: those that lead up to it, and all of its spike.
[[nodiscard]] StarRange hardPassageAt(const Track& track, std::size_t star);
/// Drops every second plain note. Tells whether there was one to drop.
bool thinOut(Document& document, StarRange passage);

/// Counts the same music at twice or half the tempo. A track with locks keeps its hits where they are in the song.
Losses scaleTempo(Document& document, double factor);

/// The nearest multiple of the snap.
[[nodiscard]] Tick snapped(const TempoMap& tempo, double time, Tick snap);
/// The time of the next multiple of the snap, forwards (1) or back (-1).
[[nodiscard]] double stepBySnap(const TempoMap& tempo, double time, Tick snap, int direction);

/// A use of the button while tapping a rhythm in, in seconds.
struct Tap {
    double down = 0;
    double up = 0;
};

/// A button that stays down for most of a beat makes a hold.
[[nodiscard]] std::vector<Note> notesOf(std::span<const Tap> taps, const TempoMap& tempo, Tick snap);

} // namespace playbench::track
