#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace playbench::track {

inline constexpr double longestSongSeconds = 3600;

/// Decoded audio.
struct Song {
    static constexpr int channels = 2;
    static constexpr float fullScale = 32768;

    int sampleRate = 0;
    std::vector<std::int16_t> samples; ///< Left and right in turn.
    /// An MP3 file's length is only an estimate, so one that falls well short of it is read all the same.
    bool seemsCutShort = false;

    [[nodiscard]] std::int64_t frames() const { return static_cast<std::int64_t>(samples.size() / channels); }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames()) / sampleRate; }
};

/// WAV, FLAC, Ogg or MP3. Gives up when `isWanted` returns false.
[[nodiscard]] Result<Song>
readSong(const std::string& path, const std::function<bool()>& isWanted = [] { return true; });

[[nodiscard]] inline std::int16_t toPcm(float sample)
{
    const float scaled = sample * Song::fullScale;
    const float rounded = scaled + (scaled < 0 ? -0.5F : 0.5F);
    // Written so that a NaN, which a floating-point file can hold, is silence.
    if (rounded > -Song::fullScale && rounded < Song::fullScale) {
        return static_cast<std::int16_t>(rounded);
    }
    return static_cast<std::int16_t>((rounded > 0 ? INT16_MAX : 0) + (rounded < 0 ? INT16_MIN : 0));
}

} // namespace playbench::track
