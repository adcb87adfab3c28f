#include "core/formats/files.h"
#include "core/formats/track/midi.h"
#include "core/formats/track/midi_events.h"
#include "core/formats/track/timed_chart.h"
#include "core/formats/track/track_imports.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace playbench::track {
namespace {

using midi::Events;

/// 140 for 428,571 microseconds.
double shortestBpmOf(double microseconds)
{
    const double exact = midi::microsecondsPerMinute / microseconds;
    for (double scale = 1;; scale *= 10) {
        const double bpm = std::round(exact * scale) / scale;
        // Programs round the microseconds either to the nearest or down.
        if (const double excess = (midi::microsecondsPerMinute / bpm) - microseconds;
            excess >= -0.5 && excess < (scale == 1 ? 1 : 0.5)) {
            return bpm;
        }
    }
}

class MidiClock {
public:
    explicit MidiClock(const Events& events) : m_division(events.division)
    {
        double stated = 0;
        for (const Events::MetaEvent& meta : events.metas) {
            if (meta.type == midi::Text && meta.data.starts_with(midi::exactTempoPrefix)) {
                std::from_chars(meta.data.data() + midi::exactTempoPrefix.size(), meta.data.data() + meta.data.size(),
                                stated);
            } else if (meta.type == midi::Text && meta.data == midi::leadInEnd) {
                m_firstBarline = meta.tick;
            } else if (const double microseconds = meta.type == midi::SetTempo ? midi::numberIn(meta.data) : 0;
                       microseconds > 0 && !events.hasTimeCode) {
                const bool isAsStated = std::abs((midi::microsecondsPerMinute / stated) - microseconds) <= 1;
                m_points.push_back({meta.tick, {timeAt(meta.tick), isAsStated ? stated : shortestBpmOf(microseconds)}});
            }
        }
    }

    [[nodiscard]] double timeAt(std::int64_t tick) const
    {
        const Point& point = *pointAt(tick);
        return point.tempo.time + (static_cast<double>(tick - point.tick) / m_division * 60 / point.tempo.bpm);
    }

    [[nodiscard]] std::int64_t firstBarline() const { return m_firstBarline; }

    [[nodiscard]] std::vector<TimedChart::Tempo> tempos() const
    {
        std::vector<TimedChart::Tempo> list;
        std::transform(pointAt(m_firstBarline), m_points.end(), std::back_inserter(list),
                       [](const Point& point) { return point.tempo; });
        return list;
    }

private:
    struct Point {
        std::int64_t tick = 0;
        TimedChart::Tempo tempo;
    };

    [[nodiscard]] std::vector<Point>::const_iterator pointAt(std::int64_t tick) const
    {
        return std::ranges::upper_bound(m_points, tick, {}, &Point::tick) - 1;
    }

    double m_division;
    std::int64_t m_firstBarline = 0;
    std::vector<Point> m_points{{0, {0, 120}}};
};

TimedChart::TimedNote timedNoteOf(const Events::KeyPress& note, const Events& events, const MidiClock& clock)
{
    // Any note of a melody has a length, but only a long one is worth holding.
    constexpr double shortestHeldBeats = 1.5;
    const auto key = std::ranges::find(midi::keysByKind, note.key);
    Kind kind = Kind::Normal;
    if (note.isInHitsTrack && key != midi::keysByKind.end()) {
        kind = static_cast<Kind>(key - midi::keysByKind.begin());
    } else if (!note.isPercussion && static_cast<double>(note.end - note.tick) >= shortestHeldBeats * events.division) {
        kind = Kind::BlackHole;
    }
    return {clock.timeAt(note.tick), clock.timeAt(kind == Kind::BlackHole ? note.end : note.tick), kind};
}

/// In quarter notes, for each time signature from a tick on that differs from the one before.
std::vector<double> barLengthsOf(const Events& events, std::int64_t from)
{
    std::vector<double> lengths;
    for (const Events::MetaEvent& meta : events.metas) {
        if (meta.type == midi::TimeSignature && meta.tick >= from && meta.data.size() >= 2) {
            lengths.push_back(std::ldexp(4.0 * midi::numberIn(meta.data.substr(0, 1)),
                                         -static_cast<int>(midi::numberIn(meta.data.substr(1, 1)))));
        }
    }
    lengths.erase(std::unique(lengths.begin(), lengths.end()), lengths.end());
    return lengths;
}

Result<Imported> importEvents(const Events& events)
{
    const MidiClock clock(events);
    // Our own finest ticks are two of a chart's.
    const bool isOurs = std::ranges::any_of(events.notes, &Events::KeyPress::isInHitsTrack);
    TimedChart chart{.tempos = clock.tempos(), .precision = isOurs ? 1e-4 : 0};
    for (const Events::KeyPress& note : events.notes) {
        chart.notes.push_back(timedNoteOf(note, events, clock));
    }
    Document document;
    const std::vector<double> bars = barLengthsOf(events, clock.firstBarline());
    document.beatsPerBar =
        bars.empty() ? 4 : static_cast<int>(std::clamp<double>(std::round(bars.front()), 1, mostBeatsPerBar));
    auto imported = importChart(chart, document);
    if (imported && !bars.empty() && (bars.size() > 1 || bars.front() != document.beatsPerBar)) {
        imported->notes.push_back(
            fmt::format("A track has one metre of whole beats, so every bar has {}.", document.beatsPerBar));
    }
    return imported;
}

} // namespace

Result<Imported> importMidi(const ImportRequest& request)
{
    return readFile(request.path).and_then([](const std::string& bytes) {
        return midi::readEvents(bytes).and_then(importEvents);
    });
}

} // namespace playbench::track
