#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace playbench::track {

enum class Instrument : std::uint8_t { Tap, Press, Release, Click, BarClick, Kick, Snare, Hat, Bass, Bell, Pad };

/// Synthesises each sound the first time that it is asked for.
class SoundBank {
public:
    /// No sound lasts longer.
    static constexpr double longestSeconds = 3;

    explicit SoundBank(int sampleRate) : m_sampleRate(sampleRate) {}

    /// Mono. `key` is a MIDI key, for Bass, Bell and Pad. Hits and clicks are loud from their very first sample.
    [[nodiscard]] std::span<const float> sound(Instrument instrument, int key);

private:
    int m_sampleRate;
    std::map<std::pair<Instrument, int>, std::vector<float>> m_sounds;
};

} // namespace playbench::track
