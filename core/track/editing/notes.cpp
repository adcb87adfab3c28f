#include "core/track/editing/notes.h"

#include <algorithm>

namespace playbench::track {
namespace {

/// A chord counts once, with its longest hold.
std::vector<Note> withoutChords(std::vector<Note> notes)
{
    std::ranges::stable_sort(notes, {}, &Note::tick);
    std::vector<Note> single;
    single.reserve(notes.size());
    for (const Note& note : notes) {
        if (single.empty() || single.back().tick != note.tick) {
            single.push_back(note);
        } else if (note.hold > single.back().hold) {
            single.back() = note;
        }
    }
    return single;
}

/// Between equal notes, the one on the beat and then the one on the half beat stays.
double worthOf(const Note& note)
{
    return note.weight * (1 + (note.tick % shortestOrbit == 0 ? 0.1 : 0) + (note.tick % ticksPerBeat == 0 ? 0.1 : 0));
}

/// The heaviest choice of notes that are all half a beat apart.
std::vector<Note> playableOf(const std::vector<Note>& notes)
{
    // best[i] is the worth of the best choice among the first i notes, and clear[i] how many end before note i.
    std::vector<double> best(notes.size() + 1);
    std::vector<std::size_t> clear(notes.size());
    for (std::size_t i = 0, before = 0; i < notes.size(); ++i) {
        while (before < i && notes[before].tick + shortestOrbit <= notes[i].tick + notes[i].slack) {
            ++before;
        }
        clear[i] = before;
        best[i + 1] = std::max(best[i], best[before] + worthOf(notes[i]));
    }
    std::vector<Note> chosen;
    chosen.reserve(notes.size());
    for (std::size_t i = notes.size(); i > 0;) {
        if (best[i] > best[i - 1]) {
            chosen.push_back(notes[i - 1]);
            i = clear[i - 1];
        } else {
            --i;
        }
    }
    std::ranges::reverse(chosen);
    return chosen;
}

std::optional<Ring> largestRingWithin(Tick ticks)
{
    for (const Ring ring : {Ring::Large, Ring::Medium, Ring::Small}) {
        if (orbitTicksOf(ring) <= ticks) {
            return ring;
        }
    }
    return std::nullopt;
}

class NoteCharter {
public:
    explicit NoteCharter(std::optional<Tick> start) : m_start(start) {}

    /// `next` is null after the last note. Says whether it went into the same star.
    bool add(const Note& note, const Note* next)
    {
        const bool isPair = next != nullptr && note.kind == Kind::Split && next->kind == Kind::Split &&
                            next->tick - note.tick == twinLead;
        const Note& last = isPair ? *next : note;
        std::vector<ChartStar>& stars = m_charted.stars;
        const bool startsThere = m_start && largestRingWithin(last.tick - *m_start) &&
                                 orbitTicksOf(*largestRingWithin(last.tick - *m_start)) == last.tick - *m_start;
        const Tick opening = startsThere ? *m_start : last.tick - ticksPerBeat;
        const Tick from = stars.empty() ? opening : stars.back().launch();
        const auto ring = largestRingWithin(last.tick + last.slack - from);
        if (!ring) {
            ++m_charted.losses.dropped;
            return false;
        }
        const Tick arrive = std::max(from, last.tick - orbitTicksOf(*ring));
        ChartStar star{.arrive = arrive, .ring = *ring, .pinnedSweep = note.pinnedSweep};
        if (isPair) {
            star.kind = Kind::Split;
        } else if (note.hold > 0) {
            addHold(star, note, next);
        } else if (note.kind == Kind::Gravity) {
            star.kind = Kind::Gravity;
        }
        if (!stars.empty()) {
            stars.back().rest = arrive - from;
        }
        stars.push_back(star);
        return isPair;
    }

    [[nodiscard]] ChartedNotes& charted() { return m_charted; }

private:
    void addHold(ChartStar& star, const Note& note, const Note* next)
    {
        const Tick wanted = note.tick + note.hold;
        const bool isCut = next != nullptr && wanted + shortestOrbit > next->tick + next->slack;
        const Tick hold = (isCut ? next->tick - shortestOrbit : wanted) - star.press();
        if (star.ring == Ring::Small || hold < shortestHold) {
            ++m_charted.losses.tapped;
            return;
        }
        star.kind = Kind::BlackHole;
        star.hold = hold;
        m_charted.losses.shortened += isCut ? 1 : 0;
    }

    std::optional<Tick> m_start;
    ChartedNotes m_charted;
};

} // namespace

ChartedNotes chartNotes(std::vector<Note> notes, std::optional<Tick> start)
{
    const std::size_t given = notes.size();
    const std::vector<Note> single = withoutChords(std::move(notes));
    const std::vector<Note> playable = playableOf(single);
    NoteCharter charter(start);
    charter.charted().stars.reserve(playable.size());
    for (std::size_t i = 0; i < playable.size();) {
        i += charter.add(playable[i], i + 1 < playable.size() ? &playable[i + 1] : nullptr) ? 2 : 1;
    }
    ChartedNotes charted = std::move(charter.charted());
    charted.losses.merged = given - single.size();
    charted.losses.dropped += single.size() - playable.size();
    return charted;
}

std::vector<Note> notesOf(std::span<const ChartStar> stars)
{
    std::vector<Note> notes;
    for (const ChartStar& star : stars) {
        if (star.kind == Kind::Split) {
            notes.push_back({star.firstHit(), 0, star.kind, star.pinnedSweep});
        }
        notes.push_back({star.press(), star.hold, star.kind, star.pinnedSweep});
    }
    return notes;
}

} // namespace playbench::track
