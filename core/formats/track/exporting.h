#pragma once

#include "core/base/json_writer.h"
#include "core/track/track.h"

#include <fmt/format.h>

/// What the track's exporters share.
namespace playbench::track {

/// For formats that begin at time 0.
[[nodiscard]] inline Status checkNoHitBeforeZero(const Track& track)
{
    constexpr double roundingSlack = 1e-5;
    const double time = track.hits().front().time;
    return time > -roundingSlack
               ? Status()
               : failAt("offset",
                        fmt::format(
                            "the first hit is {:.3f} s before the start of the song, which this format cannot hold",
                            -time));
}

/// Gives text to a sink in large pieces.
class TextWriter {
public:
    explicit TextWriter(const Sink& sink) : m_sink(sink) {}
    TextWriter(const TextWriter&) = delete;
    TextWriter& operator=(const TextWriter&) = delete;
    ~TextWriter() { flush(); }

    template <typename... Arguments> void print(fmt::format_string<Arguments...> format, Arguments&&... arguments)
    {
        constexpr std::size_t pieceSize = 1U << 16U;
        if (m_isWanted) {
            fmt::format_to(fmt::appender(m_text), format, std::forward<Arguments>(arguments)...);
        }
        if (m_text.size() >= pieceSize) {
            flush();
        }
    }

private:
    void flush()
    {
        m_isWanted = m_isWanted && m_sink({m_text.data(), m_text.size()});
        m_text.clear();
    }

    const Sink& m_sink;
    fmt::memory_buffer m_text;
    bool m_isWanted = true;
};

} // namespace playbench::track
