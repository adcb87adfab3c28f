#include "core/formats/track/midi_events.h"

#include "core/formats/track/midi.h"
#include "core/formats/track/timed_chart.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace playbench::track::midi {
namespace {

constexpr std::size_t mostMetaEvents = 1'000'000;
constexpr std::uint8_t percussionChannel = 9;

/// Past its end it gives zeros, and remembers that.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_bytes(bytes) {}

    std::string_view take(std::size_t count)
    {
        m_hasOverrun = m_hasOverrun || count > m_bytes.size();
        const std::string_view taken = m_bytes.substr(0, count);
        m_bytes.remove_prefix(taken.size());
        return taken;
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(numberIn(take(1))); }

    /// Seven bits to a byte, in four bytes at most.
    std::uint32_t quantity()
    {
        std::uint32_t value = 0;
        std::uint8_t next = 0x80;
        for (int i = 0; i < 4 && next >= 0x80; ++i) {
            next = byte();
            value = (value << 7U) | (next & 0x7fU);
        }
        return value;
    }

    [[nodiscard]] std::size_t left() const { return m_bytes.size(); }
    [[nodiscard]] bool hasOverrun() const { return m_hasOverrun; }

private:
    std::string_view m_bytes;
    bool m_hasOverrun = false;
};

class TrackReader {
public:
    TrackReader(std::string_view chunk, std::int64_t start, Events& events)
        : m_bytes(chunk), m_tick(start), m_events(events)
    {
    }

    /// Gives the tick at which the track ends.
    Result<std::int64_t> read()
    {
        while (m_bytes.left() > 0 && !m_hasEnded) {
            m_tick += m_bytes.quantity();
            const std::uint8_t first = m_bytes.byte();
            if (m_bytes.hasOverrun()) {
                break;
            }
            if (first == Meta) {
                readMeta();
            } else if (first == SysEx || first == Escape) {
                m_bytes.take(m_bytes.quantity());
            } else if (first > SysEx || (first < NoteOff && m_status == 0)) {
                return fail(fmt::format("the byte {:#04x} at tick {} starts no event", first, m_tick));
            } else {
                m_status = first >= NoteOff ? first : m_status;
                readChannelEvent(first >= NoteOff ? m_bytes.byte() : first);
            }
            if (m_events.metas.size() > mostMetaEvents) {
                return fail("more than the limit of 1,000,000 meta events");
            }
            if (const auto fits = checkChartSize(m_events.notes.size(), m_tempos); !fits) {
                return fail(fits.error());
            }
        }
        return m_bytes.hasOverrun() ? fail("it ends in the middle of an event") : Result<std::int64_t>(m_tick);
    }

private:
    void readMeta()
    {
        const std::uint8_t type = m_bytes.byte();
        const std::string_view data = m_bytes.take(m_bytes.quantity());
        m_isHitsTrack = m_isHitsTrack || (type == TrackName && data == hitsTrackName);
        m_hasEnded = type == EndOfTrack;
        m_tempos += type == SetTempo ? 1 : 0;
        m_events.metas.push_back({m_tick, type, data});
    }

    void readChannelEvent(std::uint8_t key)
    {
        const unsigned kind = m_status & 0xf0U;
        const unsigned channel = m_status & 0x0fU;
        const std::uint8_t velocity = kind == Program || kind == Pressure ? 0 : m_bytes.byte();
        if (kind != NoteOn && kind != NoteOff) {
            return;
        }
        if (const auto sounding = m_sounding.extract({channel, key})) {
            m_events.notes[sounding.mapped()].end = m_tick;
        }
        if (kind == NoteOn && velocity > 0) {
            m_sounding[{channel, key}] = m_events.notes.size();
            m_events.notes.push_back({m_tick, m_tick, key, channel == percussionChannel, m_isHitsTrack});
        }
    }

    ByteReader m_bytes;
    std::int64_t m_tick;
    Events& m_events;
    std::uint8_t m_status = 0; ///< Many files let it run on past meta events, so it is never cleared.
    std::size_t m_tempos = 0;
    bool m_isHitsTrack = false;
    bool m_hasEnded = false;
    std::map<std::pair<unsigned, std::uint8_t>, std::size_t> m_sounding;
};

Events eventsWithDivision(std::uint32_t division)
{
    if (division < 0x8000) {
        return {.division = static_cast<double>(division)};
    }
    const std::uint32_t frames = 0x100 - (division >> 8U);
    constexpr std::uint32_t dropFrame = 29;
    return {.division = (frames == dropFrame ? 30 / 1.001 : frames) * (division & 0xffU) / 2, .hasTimeCode = true};
}

} // namespace

std::uint32_t numberIn(std::string_view bytes)
{
    std::uint32_t number = 0;
    for (const char byte : bytes) {
        number = (number << 8U) | static_cast<std::uint8_t>(byte);
    }
    return number;
}

Result<Events> readEvents(std::string_view bytes)
{
    // An RMID file wraps the same bytes.
    ByteReader file(bytes.starts_with("RIFF") ? bytes.substr(std::min(bytes.find("MThd"), bytes.size())) : bytes);
    if (file.take(4) != "MThd") {
        return fail("this is not a MIDI file: it does not start with MThd");
    }
    ByteReader header(file.take(numberIn(file.take(4))));
    const bool playsInTurn = numberIn(header.take(2)) == 2;
    const std::uint32_t trackCount = numberIn(header.take(2));
    Events events = eventsWithDivision(numberIn(header.take(2)));
    if (header.hasOverrun() || events.division == 0) {
        return fail("the header is cut short or damaged");
    }
    std::int64_t start = 0;
    for (std::uint32_t track = 1; track <= trackCount;) {
        const bool isTrack = file.take(4) == "MTrk";
        const std::string_view chunk = file.take(numberIn(file.take(4)));
        if (file.hasOverrun()) {
            return fail(fmt::format("the file is cut short in track {} of {}", track, trackCount));
        }
        if (!isTrack) {
            continue;
        }
        const auto end = TrackReader(chunk, start, events).read();
        if (!end) {
            return fail(fmt::format("track {}: {}", track, end.error().cause));
        }
        start = playsInTurn ? *end : 0;
        ++track;
    }
    std::ranges::stable_sort(events.metas, {}, &Events::MetaEvent::tick);
    return events;
}

} // namespace playbench::track::midi
