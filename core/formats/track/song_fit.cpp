#include "core/formats/track/song_fit.h"

#include "core/track/tempo_map.h"

#include <algorithm>

namespace playbench::track {
namespace {

struct HalfBeat {
    Tick tick = 0;
    /// 0 where nothing starts; a typical strong onset has 1.
    double strength = 0;
    bool isNeeded = false;
};

/// One for each half beat of the song.
std::vector<HalfBeat> slotsOf(const Document& document, const TempoMap& tempo, const Onsets& onsets)
{
    constexpr double reach = 0.03;
    constexpr double faintest = 0.15;
    std::vector<HalfBeat> slots;
    std::vector<double> strengths;
    const double end = document.song.seconds > 0 ? document.song.seconds : onsets.seconds();
    for (Tick tick = -floorDivide(-toTicks(tempo.beatAt(0)), shortestOrbit) * shortestOrbit; tempo.timeAt(tick) < end;
         tick += shortestOrbit) {
        const double time = tempo.timeAt(tick);
        const double strength =
            onsets.peakNear(onsets.strength, time, reach) + (0.5 * onsets.peakNear(onsets.accent, time, reach));
        slots.push_back({tick, strength, document.phrases && tick % document.phraseTicks() == 0});
        strengths.push_back(strength);
    }
    std::ranges::sort(strengths);
    const double strong = strengths.empty() ? 0 : std::max(strengths[strengths.size() * 9 / 10], strengths.back() / 8);
    for (HalfBeat& slot : slots) {
        slot.strength = slot.strength > faintest * strong ? slot.strength / strong : 0;
    }
    return slots;
}

/// The choice of slots with the most strength, less `price` for each hit and a little for each gap that needs a rest.
std::vector<HalfBeat> chooseSlots(std::span<const HalfBeat> slots, double price)
{
    constexpr double restCost = 0.12;
    constexpr double lateCost = 100;
    constexpr double onBeatBonus = 0.1;
    struct Way {
        double worth = 0;
        std::optional<std::size_t> last;
    };
    std::vector<Way> ending(slots.size()); // With a hit on each slot; `last` is the hit before it.
    Way best;
    for (std::size_t i = 0; i < slots.size(); ++i) {
        // A rest would make the next star late for its phrase.
        const bool followsPhraseStart = best.last && slots[*best.last].isNeeded;
        ending[i] = {best.worth - (followsPhraseStart ? lateCost : restCost), best.last};
        for (const std::size_t gap : {1, 2, 4}) {
            if (gap <= i && ending[i - gap].worth > ending[i].worth) {
                ending[i] = {ending[i - gap].worth, i - gap};
            }
        }
        const double gain = slots[i].strength > 0
                                ? slots[i].strength + (slots[i].tick % ticksPerBeat == 0 ? onBeatBonus : 0) - price
                                : -1e3;
        ending[i].worth += slots[i].isNeeded ? 1e3 : gain;
        best = ending[i].worth > best.worth ? Way{ending[i].worth, i} : best;
    }
    std::vector<HalfBeat> chosen;
    for (auto i = best.last; i; i = ending[*i].last) {
        chosen.push_back(slots[*i]);
    }
    std::ranges::reverse(chosen);
    return chosen;
}

std::vector<HalfBeat> chooseCount(std::span<const HalfBeat> slots, double count)
{
    double cheap = -1;
    double dear = 10;
    for (int i = 0; i < 30; ++i) {
        const double price = (cheap + dear) / 2;
        (static_cast<double>(chooseSlots(slots, price).size()) >= count ? cheap : dear) = price;
    }
    return chooseSlots(slots, cheap);
}

/// Gives kinds to the chosen slots. A special takes its slot and the next, so no two are side by side.
class KindChooser {
public:
    explicit KindChooser(std::vector<HalfBeat> slots) : m_slots(std::move(slots)), m_kinds(m_slots.size()) {}

    /// `suitability(before, after, strength, nextStrength)` gets the gaps round a slot, and gives 0 for no.
    template <typename Suitability> void choose(Kind kind, double share, const Suitability& suitability)
    {
        constexpr std::size_t plainOpening = 3;
        std::vector<std::pair<double, std::size_t>> ranked;
        for (std::size_t i = plainOpening; i + 1 < m_slots.size(); ++i) {
            const double suits =
                suitability(m_slots[i].tick - m_slots[i - 1].tick, m_slots[i + 1].tick - m_slots[i].tick,
                            m_slots[i].strength, m_slots[i + 1].strength);
            if (suits > 0 && !m_slots[i].isNeeded) {
                ranked.emplace_back(-suits, i);
            }
        }
        std::ranges::sort(ranked);
        double wanted = share * static_cast<double>(m_slots.size());
        for (const auto& [rank, i] : ranked) {
            if (wanted >= 0.5 && m_kinds[i - 1] == Kind::Normal && m_kinds[i] == Kind::Normal &&
                m_kinds[i + 1] == Kind::Normal && !isNear(i, kind)) {
                m_kinds[i] = kind;
                --wanted;
            }
        }
    }

    [[nodiscard]] std::vector<Note> notes() const
    {
        std::vector<Note> list;
        for (std::size_t i = 0; i < m_slots.size(); ++i) {
            const Kind before = i > 0 ? m_kinds[i - 1] : Kind::Normal;
            if (before == Kind::BlackHole) {
                list.back().hold = m_slots[i].tick - list.back().tick;
            } else {
                list.push_back({.tick = m_slots[i].tick, .kind = before == Kind::Split ? before : m_kinds[i]});
            }
        }
        return list;
    }

private:
    /// Music repeats, so the best places for a kind come in clusters.
    [[nodiscard]] bool isNear(std::size_t index, Kind kind) const
    {
        constexpr std::size_t reach = 5;
        const std::span<const Kind> upTo(m_kinds.data(), std::min(m_kinds.size(), index + reach + 1));
        return std::ranges::contains(upTo.subspan(index - std::min(index, reach)), kind);
    }

    std::vector<HalfBeat> m_slots;
    std::vector<Kind> m_kinds;
};

} // namespace

double usualDensity(double bpm)
{
    return std::clamp(std::round(bpm / 6) / 10, 1.5, 2.5);
}

double presentDensity(const Document& document, const Track& track)
{
    const std::span<const Hit> hits = track.hits();
    if (document.locks.empty() || hits.size() < 2) {
        return usualDensity(document.bpm);
    }
    return std::round(10 * static_cast<double>(hits.size() - 1) / (hits.back().time - hits.front().time)) / 10;
}

std::vector<Note> fitNotes(const Document& document, const Onsets& onsets, double density, Tick from, Tick to)
{
    const TempoMap tempo(document);
    std::vector<HalfBeat> slots = slotsOf(document, tempo, onsets);
    std::erase_if(slots, [&](const HalfBeat& slot) { return slot.tick < from || slot.tick > to; });
    // The silence round a song counts for nothing.
    const auto sounds = [](const HalfBeat& slot) { return slot.strength > 0; };
    const auto first = std::ranges::find_if(slots, sounds);
    if (first == slots.end()) {
        return {};
    }
    const std::span<const HalfBeat> heard(first, std::find_if(slots.rbegin(), slots.rend(), sounds).base());
    const double seconds = tempo.timeAt(heard.back().tick + shortestOrbit) - tempo.timeAt(heard.front().tick);
    KindChooser chooser(chooseCount(heard, std::max(1.0, density * seconds)));

    // A pair of quick notes, best after a gap that a split's ring fills exactly. It must be slow enough to read.
    const bool canReadTwins = 30'000 / document.bpm >= document.judge.good;
    chooser.choose(Kind::Split, canReadTwins ? document.specials.split : 0,
                   [](Tick before, Tick after, double strength, double next) {
                       const bool fillsRing = before == ticksPerBeat / 2 || before == 3 * ticksPerBeat / 2;
                       return after == twinLead && fillsRing ? std::min(strength, next) + (before > twinLead ? 1 : 0)
                                                             : 0;
                   });
    // A strong note that rings on over a weaker one.
    chooser.choose(
        Kind::BlackHole, document.specials.blackHole, [](Tick before, Tick after, double strength, double next) {
            return before >= ticksPerBeat && after >= ticksPerBeat && after <= 2 * ticksPerBeat ? strength - next : 0;
        });
    // A heavy note to fall onto.
    chooser.choose(Kind::Gravity, document.specials.gravity,
                   [](Tick before, Tick /*after*/, double strength, double /*next*/) {
                       return before >= ticksPerBeat ? strength : 0;
                   });
    return chooser.notes();
}

void adoptGrid(Document& document, const BeatGrid& grid)
{
    document.bpm = grid.bpm;
    document.offset = grid.offset;
    document.beatsPerBar = grid.beatsPerBar;
    document.tempoChanges = {};
}

} // namespace playbench::track
