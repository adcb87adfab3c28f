#include "core/track/editing/rhythm_edits.h"

#include "core/track/editing/splice.h"

#include <algorithm>

namespace playbench::track {
namespace {

/// The stars with a hit from `from` to `to`, and one more on each side, whose rest or ring may have to change.
StarRange starsTouching(std::span<const ChartStar> chart, Tick from, Tick to)
{
    const auto first = std::ranges::lower_bound(chart, from, {}, &ChartStar::launch) - chart.begin();
    const auto after = std::ranges::upper_bound(chart, to, {}, &ChartStar::firstHit) - chart.begin();
    return {static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, first - 1)),
            std::min(chart.size(), static_cast<std::size_t>(after) + 1)};
}

/// `change` gets the notes of the stars round a stretch of beats. Those that it leaves outweigh any that it adds.
template <typename Change> Losses changeNotes(Document& document, Tick from, Tick to, const Change& change)
{
    constexpr double outweighsAll = 1e7;
    const std::size_t length =
        document.endless ? std::max<std::size_t>(document.stars, starsBefore(document, to) + 2) : document.stars;
    const std::vector<ChartStar> chart = chartOf(document, length);
    const StarRange range = starsTouching(chart, from, to);
    std::vector<Note> notes = notesOf(std::span(chart).subspan(range.first, range.size()));
    for (Note& note : notes) {
        note.weight = outweighsAll;
    }
    change(notes);
    ChartedNotes charted = chartNotes(std::move(notes), chart[range.first].arrive);
    overwriteStars(document, range, std::move(charted.stars));
    return charted.losses;
}

template <typename Change> bool changeNotesExactly(Document& document, Tick from, Tick to, const Change& change)
{
    Document changed = document;
    const bool isExact = !changeNotes(changed, from, to, change).any() && changed.stars > 0;
    if (isExact) {
        document = std::move(changed);
    }
    return isExact;
}

bool isNoteOf(const Note& note, const Hit& hit)
{
    return hit.type == HitType::Release ? note.hold > 0 && note.tick + note.hold == hit.tick : note.tick == hit.tick;
}

} // namespace

Losses writeRhythm(Document& document, std::vector<Note> notes)
{
    const ChartedNotes charted = chartNotes(std::move(notes));
    document.edits = {};
    document.shifts = {};
    document.locks = {};
    document.locks.edit().reserve(charted.stars.size());
    std::ranges::transform(charted.stars, std::back_inserter(document.locks.edit()), lockOf);
    document.stars = static_cast<int>(charted.stars.size());
    document.startBeat = charted.stars.empty() ? 0 : toBeats(charted.stars.front().arrive);
    return charted.losses;
}

Losses rewriteRhythm(Document& document, Tick from, Tick to, std::vector<Note> notes)
{
    return changeNotes(document, from, to, [&](std::vector<Note>& all) {
        std::erase_if(all, [&](const Note& note) { return note.tick >= from && note.tick <= to; });
        all.insert(all.end(), notes.begin(), notes.end());
    });
}

bool addHit(Document& document, Tick tick)
{
    return changeNotesExactly(document, tick, tick, [tick](std::vector<Note>& notes) { notes.push_back({tick}); });
}

bool removeHit(Document& document, const Hit& hit)
{
    return changeNotesExactly(document, hit.tick, hit.tick, [&](std::vector<Note>& notes) {
        std::erase_if(notes, [&](const Note& note) { return isNoteOf(note, hit); });
    });
}

bool moveHit(Document& document, const Hit& hit, Tick to)
{
    // A hold that moves may reach any later star, so the stretch takes in its whole length.
    const Tick hold = hit.type == HitType::Press ? chartOf(document, hit.star + 1).back().hold : 0;
    return changeNotesExactly(document, std::min(hit.tick, to), std::max(hit.tick, to) + hold,
                              [&](std::vector<Note>& notes) {
                                  for (Note& note : notes) {
                                      if (isNoteOf(note, hit) && hit.type == HitType::Release) {
                                          note.hold = std::max<Tick>(1, to - note.tick);
                                      } else if (isNoteOf(note, hit)) {
                                          note.tick = to;
                                          note.weight = 1;
                                      }
                                  }
                              });
}

StarRange hardPassageAt(const Track& track, std::size_t star)
{
    // Difficulty builds up over several stars.
    const auto before = [](std::size_t index, std::size_t count) { return index - std::min(index, count); };
    StarRange passage{before(star, 15), star + 1};
    for (const Spike& spike : findSpikes(track, track.stars().size())) {
        if (spike.first <= star && star <= spike.last) {
            passage = {std::min(passage.first, before(spike.first, 8)), spike.last + 1};
        }
    }
    return passage;
}

bool thinOut(Document& document, StarRange passage)
{
    const std::vector<ChartStar> chart = chartOf(document, passage.end);
    const std::vector<Note> notes = notesOf(std::span(chart).subspan(passage.first));
    // Special stars stay, and in a run of half beats so do those on the beat.
    const auto isOnBeat = [](const Note& note) { return note.tick % ticksPerBeat == 0; };
    const std::size_t parity = isOnBeat(notes.front()) ? 0 : 1;
    std::vector<Note> kept;
    for (std::size_t i = 0; i < notes.size(); ++i) {
        if (notes[i].kind != Kind::Normal) {
            kept.push_back(notes[i]);
        } else if (i % 2 == parity) {
            kept.push_back({notes[i].tick});
        }
    }
    if (kept.size() == notes.size()) {
        return false;
    }
    rewriteRhythm(document, notes.front().tick, notes.back().tick, std::move(kept));
    return true;
}

Losses scaleTempo(Document& document, double factor)
{
    std::vector<Note> notes = notesOf(chartOf(document, document.stars));
    document.bpm *= factor;
    for (TempoChange& change : document.tempoChanges.edit()) {
        change = {change.beat * factor, change.bpm * factor};
    }
    if (document.locks.empty()) {
        return {};
    }
    for (Note& note : notes) {
        note.tick = toTicks(toBeats(note.tick) * factor);
        note.hold = toTicks(toBeats(note.hold) * factor);
    }
    return writeRhythm(document, std::move(notes));
}

Tick snapped(const TempoMap& tempo, double time, Tick snap)
{
    return floorDivide(toTicks(tempo.beatAt(time)) + (snap / 2), snap) * snap;
}

double stepBySnap(const TempoMap& tempo, double time, Tick snap, int direction)
{
    // Rounding to a tick first keeps the last bits of a time from holding the playhead on its line.
    const Tick tick = toTicks(tempo.beatAt(time));
    return tempo.timeAt((direction > 0 ? floorDivide(tick, snap) + 1 : floorDivide(tick - 1, snap)) * snap);
}

std::vector<Note> notesOf(std::span<const Tap> taps, const TempoMap& tempo, Tick snap)
{
    constexpr double shortestTappedHold = 0.75;
    std::vector<Note> notes;
    for (const Tap& tap : taps) {
        const Tick tick = snapped(tempo, tap.down, snap);
        const bool isHeld = tempo.beatAt(tap.up) - tempo.beatAt(tap.down) >= shortestTappedHold;
        notes.push_back({tick, isHeld ? snapped(tempo, tap.up, snap) - tick : 0});
    }
    return notes;
}

} // namespace playbench::track
