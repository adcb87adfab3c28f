#include "core/formats/track/timed_chart.h"

#include "core/track/editing/rhythm_edits.h"

#include <fmt/core.h>

#include <algorithm>

namespace playbench::track {
namespace {

constexpr double latestChartTime = 1e6;

/// Halving or doubling a tempo moves no note.
double withinTempoRange(double bpm)
{
    while (bpm > fastestBpm) {
        bpm /= 2;
    }
    while (bpm < slowestBpm) {
        bpm *= 2;
    }
    return bpm;
}

void setTempoMap(Document& document, std::span<const TimedChart::Tempo> tempos)
{
    document.offset = tempos.front().time;
    TempoPoint last{0, document.offset, document.bpm = withinTempoRange(tempos.front().bpm)};
    for (const TimedChart::Tempo& tempo : tempos.subspan(1)) {
        const double bpm = withinTempoRange(tempo.bpm);
        if (bpm == last.bpm) {
            continue;
        }
        // Measured from where the last point really is, so that rounding to ticks does not add up.
        const Tick tick = last.tick + std::max<Tick>(0, toTicks((tempo.time - last.time) * last.bpm / 60));
        last = {tick, last.timeAt(tick), bpm};
        if (tick == 0) {
            document.bpm = bpm;
        } else {
            document.tempoChanges.edit().push_back({toBeats(tick), bpm});
        }
    }
}

/// Undoes a format's rounding of times, so that notes which were half a beat apart are so again. Neighbours that can
/// all lie on one grid of 48ths of a beat, each within its rounding, are put on it: on the beat's own if that is one.
class Unrounded {
public:
    Unrounded(const TimedChart& chart, const TempoMap& tempo)
    {
        for (const TimedChart::TimedNote& note : chart.notes) {
            m_times.push_back(note.time);
            if (note.end != note.time) {
                m_times.push_back(note.end);
            }
        }
        std::ranges::sort(m_times);
        m_times.erase(std::unique(m_times.begin(), m_times.end()), m_times.end());
        m_ticks.reserve(m_times.size());
        for (const double time : m_times) {
            add(toTicks(tempo.beatAt(time - chart.precision)), toTicks(tempo.beatAt(time + chart.precision)));
        }
        endRun();
    }

    [[nodiscard]] Tick tickAt(double time) const
    {
        return m_ticks[static_cast<std::size_t>(std::ranges::lower_bound(m_times, time) - m_times.begin())];
    }

private:
    static constexpr Tick spacing = ticksPerBeat / 48;

    /// The shifts from the beat's grid that suit every time of a run.
    struct Shifts {
        Tick least = 0;
        Tick most = 0;

        [[nodiscard]] bool allowNone() const { return least <= 0 && most >= 0; }
    };

    void add(Tick earliest, Tick latest)
    {
        constexpr std::size_t enoughToTrustTheBeat = 8;
        const auto lineNear = [&](Tick shift) {
            return floorDivide(((earliest + latest + spacing) / 2) - shift, spacing) * spacing;
        };
        Tick line = lineNear((m_shifts.least + m_shifts.most) / 2);
        Shifts narrowed{std::max(m_shifts.least, earliest - line), std::min(m_shifts.most, latest - line)};
        const bool leavesTheBeat =
            m_shifts.allowNone() && !narrowed.allowNone() && m_ticks.size() - m_runStart >= enoughToTrustTheBeat;
        if (m_ticks.empty() || narrowed.least > narrowed.most || leavesTheBeat) {
            endRun();
            line = lineNear(0);
            narrowed = {earliest - line, latest - line};
        }
        m_shifts = narrowed;
        m_ticks.push_back(line);
    }

    void endRun()
    {
        for (; m_runStart < m_ticks.size(); ++m_runStart) {
            m_ticks[m_runStart] += m_shifts.allowNone() ? 0 : (m_shifts.least + m_shifts.most) / 2;
        }
    }

    std::vector<double> m_times;
    std::vector<Tick> m_ticks;
    std::size_t m_runStart = 0;
    Shifts m_shifts;
};

/// A live performance is always a little early or late, and would lose every quick note that comes early. If it saves
/// notes, those that are nearly on a half beat go onto it. Gives a sentence on that.
std::optional<std::string> tighten(std::vector<Note>& notes, const TempoMap& tempo)
{
    constexpr Tick reach = ticksPerBeat / 14;
    std::vector<Note> tight = notes;
    std::size_t moved = 0;
    double furthest = 0;
    for (Note& note : tight) {
        const Tick line = floorDivide(note.tick + (shortestOrbit / 2), shortestOrbit) * shortestOrbit;
        if (line != note.tick && std::abs(line - note.tick) <= reach) {
            furthest = std::max(furthest, std::abs(tempo.timeAt(line) - tempo.timeAt(note.tick)));
            note.tick = line;
            ++moved;
        }
    }
    if (moved == 0 || notesOf(chartNotes(tight).stars).size() <= notesOf(chartNotes(notes).stars).size()) {
        return std::nullopt;
    }
    notes = std::move(tight);
    return fmt::format("Moved {} onto half beats, by {:.0f} ms at most.", counted(moved, "note"),
                       std::ceil(1000 * furthest));
}

Status checkLimits(const TimedChart& chart)
{
    if (chart.notes.empty()) {
        return fail("the file has no notes");
    }
    if (Status fits = checkChartSize(chart.notes.size(), chart.tempos.size()); !fits) {
        return fits;
    }
    const auto isNear = [](double time) { return std::abs(time) <= latestChartTime; };
    const bool areAllNear =
        std::ranges::all_of(chart.notes, [&](const auto& note) { return isNear(note.time) && isNear(note.end); }) &&
        std::ranges::all_of(chart.tempos, isNear, &TimedChart::Tempo::time);
    return areAllNear ? Status() : fail("the file has a time past the limit of 1,000,000 seconds");
}

} // namespace

Status checkChartSize(std::size_t notes, std::size_t tempos)
{
    // A split star is two notes.
    if (notes > std::size_t{2} * maxStars) {
        return fail("the file has more than the limit of 2,000,000 notes");
    }
    return tempos > maxTempoChanges ? fail("the file has more than the limit of 100,000 tempo changes") : Status();
}

std::string counted(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string> describeLosses(const Losses& losses)
{
    std::vector<std::string> sentences;
    const auto add = [&](std::size_t count, const char* verb, const char* noun, const char* reason) {
        if (count > 0) {
            sentences.push_back(fmt::format("{} {} {}.", verb, counted(count, noun), reason));
        }
    };
    add(losses.merged, "Merged", "note", "into chords, as there is one button");
    add(losses.dropped, "Dropped", "note", "within half a beat of another");
    add(losses.shortened, "Shortened", "hold", "to end half a beat before the next note");
    add(losses.tapped, "Made a tap of", "hold", "with no room for a black hole");
    return sentences;
}

Result<Imported> importChart(const TimedChart& chart, Document document)
{
    if (const Status fits = checkLimits(chart); !fits) {
        return fail(fits.error());
    }
    setTempoMap(document, chart.tempos);
    const TempoMap tempo(document);
    const Unrounded unrounded(chart, tempo);
    std::vector<Note> notes;
    notes.reserve(chart.notes.size());
    for (const TimedChart::TimedNote& note : chart.notes) {
        const Tick tick = unrounded.tickAt(note.time);
        const Tick hold = note.end == note.time ? 0 : std::max<Tick>(0, unrounded.tickAt(note.end) - tick);
        const Tick slack = toTicks(2 * chart.precision * tempo.pointAt(tick).bpm / 60);
        notes.push_back({.tick = tick, .hold = hold, .kind = note.kind, .slack = slack});
    }
    const auto moves = tighten(notes, tempo);
    std::vector<std::string> sentences = describeLosses(writeRhythm(document, std::move(notes)));
    if (moves) {
        sentences.insert(sentences.begin(), *moves);
    }
    sentences.insert(sentences.begin(), fmt::format("Read {} and made {}.", counted(chart.notes.size(), "note"),
                                                    counted(document.stars, "star")));
    return Imported{Value::of(std::move(document)), std::move(sentences)};
}

} // namespace playbench::track
