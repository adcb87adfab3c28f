#include "core/formats/exporter_list.h"
#include "core/formats/track/exporting.h"
#include "core/formats/track/midi.h"
#include "core/track/constellation.h"
#include "core/track/track_lab.h"

#include <algorithm>

namespace playbench::track {
namespace {

std::string bigEndian(std::uint64_t number, unsigned size)
{
    std::string bytes;
    while (size-- > 0) {
        bytes += static_cast<char>(number >> (8 * size));
    }
    return bytes;
}

class MidiTrack {
public:
    explicit MidiTrack(std::string_view name) { meta(0, midi::TrackName, name); }

    void event(std::int64_t tick, std::string_view bytes)
    {
        // Empty text events bridge a wait that one delta cannot hold.
        constexpr std::int64_t longestDelta = 0x0fffffff;
        for (; tick - m_tick > longestDelta; m_tick += longestDelta) {
            m_bytes += quantity(longestDelta) + metaBytes(midi::Text, {});
        }
        m_bytes += quantity(static_cast<std::uint32_t>(std::max<std::int64_t>(0, tick - m_tick)));
        m_bytes += bytes;
        m_tick = std::max(m_tick, tick);
    }

    void meta(std::int64_t tick, midi::MetaType type, std::string_view data) { event(tick, metaBytes(type, data)); }

    void metre(std::int64_t tick, std::int64_t beats)
    {
        meta(tick, midi::TimeSignature, bigEndian(beats, 1) + "\x02\x18\x08");
    }

    void tempo(std::int64_t tick, double microseconds)
    {
        meta(tick, midi::SetTempo, bigEndian(std::llround(microseconds), 3));
    }

    void exactTempo(std::int64_t tick, double bpm)
    {
        meta(tick, midi::Text, fmt::format("{}{}", midi::exactTempoPrefix, bpm));
        tempo(tick, midi::microsecondsPerMinute / bpm);
    }

    [[nodiscard]] std::string chunk()
    {
        meta(m_tick, midi::EndOfTrack, {});
        return "MTrk" + bigEndian(m_bytes.size(), 4) + m_bytes;
    }

private:
    static std::string quantity(std::uint32_t value)
    {
        std::string bytes(1, static_cast<char>(value & 0x7fU));
        while ((value >>= 7U) > 0) {
            bytes.insert(bytes.begin(), static_cast<char>((value & 0x7fU) | 0x80U));
        }
        return bytes;
    }

    static std::string metaBytes(midi::MetaType type, std::string_view data)
    {
        return bigEndian(midi::Meta, 1) + bigEndian(type, 1) + quantity(static_cast<std::uint32_t>(data.size())) +
               std::string(data);
    }

    std::string m_bytes;
    std::int64_t m_tick = 0;
};

/// MIDI time starts with the song, and its bars should be the track's. So the time before the first barline becomes
/// a lead-in of whole beats, at a tempo of its own.
class MidiWriter {
public:
    explicit MidiWriter(const Constellation& constellation)
        : m_track(constellation.track), m_document(constellation.document)
    {
        const Tick bar = m_document.barTicks();
        m_origin = std::max<Tick>(0, -floorDivide(-toTicks(m_track.tempo().beatAt(0)), bar)) * bar;
        const double seconds = m_track.tempo().timeAt(m_origin);
        constexpr double shortestLeadIn = 1e-5;
        m_leadBeats = seconds < shortestLeadIn
                          ? 0
                          : static_cast<std::int64_t>(std::ceil(seconds * m_track.tempo().pointAt(m_origin).bpm / 60));
        m_leadMicroseconds = m_leadBeats > 0 ? std::round(seconds * 1e6 / static_cast<double>(m_leadBeats)) : 0;

        constexpr Tick coarse = ticksPerBeat / usualDivision;
        const bool fitsUsual =
            std::ranges::all_of(m_track.hits(),
                                [this](const Hit& hit) { return hit.tick >= m_origin && hit.tick % coarse == 0; }) &&
            std::ranges::all_of(m_track.usedTempos(), [](const TempoPoint& point) { return point.tick % coarse == 0; });
        m_division = fitsUsual ? usualDivision : ticksPerBeat / 2;
    }

    [[nodiscard]] std::string header() const
    {
        return "MThd" + bigEndian(6, 4) + bigEndian(1, 2) + bigEndian(2, 2) + bigEndian(m_division, 2);
    }

    [[nodiscard]] std::string tempoTrack() const
    {
        MidiTrack events(m_document.title);
        if (m_leadBeats > 0) {
            events.metre(0, m_leadBeats <= mostBeatsPerBar ? m_leadBeats : 1);
            events.exactTempo(0, midi::microsecondsPerMinute / m_leadMicroseconds);
            events.meta(tickOf(m_origin), midi::Text, midi::leadInEnd);
        }
        events.metre(tickOf(m_origin), m_document.beatsPerBar);
        double lateness =
            (m_leadMicroseconds * static_cast<double>(m_leadBeats)) - (m_track.tempo().timeAt(m_origin) * 1e6);
        const Tick last = std::max(m_track.hits().back().tick, m_origin + 1);
        for (Tick from = m_origin; from < last;) {
            const TempoPoint* point = &m_track.tempo().pointAt(from);
            const Tick to = point == &m_track.tempo().points().back() ? last : std::min(last, point[1].tick);
            writeTempo(events, point->bpm, tickOf(from), tickOf(to), lateness);
            from = to;
        }
        return events.chunk();
    }

    [[nodiscard]] std::string hitsTrack() const
    {
        constexpr char velocity = 100;
        constexpr char marimba = 12;
        MidiTrack events(midi::hitsTrackName);
        events.event(0, bigEndian(midi::Program, 1) + marimba);
        for (const Hit& hit : m_track.hits()) {
            const auto key =
                static_cast<char>(midi::keysByKind[static_cast<std::size_t>(m_track.stars()[hit.star].kind)]);
            if (hit.type != HitType::Release) {
                events.event(tickOf(hit.tick), bigEndian(midi::NoteOn, 1) + key + velocity);
            }
            if (hit.type != HitType::Press) {
                const Tick end = hit.tick + (hit.type == HitType::Tap ? ticksPerBeat / 4 : 0);
                events.event(tickOf(end), bigEndian(midi::NoteOff, 1) + key + '\0');
            }
        }
        return events.chunk();
    }

private:
    static constexpr std::int64_t usualDivision = 960;

    [[nodiscard]] std::int64_t tickOf(Tick tick) const
    {
        const double beats = tick >= m_origin || m_leadBeats == 0
                                 ? static_cast<double>(m_leadBeats) + toBeats(tick - m_origin)
                                 : m_track.tempo().timeAt(tick) * 1e6 / m_leadMicroseconds;
        return std::max<std::int64_t>(0, std::llround(beats * static_cast<double>(m_division)));
    }

    /// Whole microseconds drift from the true tempo. Before that is heard, the other neighbour takes over and undoes
    /// it.
    void writeTempo(MidiTrack& events, double bpm, std::int64_t from, std::int64_t to, double& lateness) const
    {
        constexpr double mostLateness = 400;
        constexpr std::int64_t beatsBetweenChecks = 64;
        const double exact = midi::microsecondsPerMinute / bpm;
        events.exactTempo(from, bpm);
        double written = std::round(exact);
        for (std::int64_t tick = from; tick < to; tick += beatsBetweenChecks * m_division) {
            if (std::abs(lateness) > mostLateness && lateness * (written - exact) > 0) {
                written += lateness > 0 ? -1 : 1;
                events.tempo(tick, written);
            }
            lateness += (written - exact) * static_cast<double>(std::min(to - tick, beatsBetweenChecks * m_division)) /
                        static_cast<double>(m_division);
        }
    }

    const Track& m_track;
    const Document& m_document;
    Tick m_origin = 0;
    std::int64_t m_leadBeats = 0;
    double m_leadMicroseconds = 0;
    std::int64_t m_division = 0;
};

} // namespace

Status exportMidi(const Run& finished, const Sink& sink)
{
    const auto constellation = constellationOf(finished);
    return checkNoHitBeforeZero(constellation->track).map([&] {
        const MidiWriter writer(*constellation);
        sink(writer.header() + writer.tempoTrack() + writer.hitsTrack());
    });
}

} // namespace playbench::track
