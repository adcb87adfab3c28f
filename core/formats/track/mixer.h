#pragma once

#include "core/formats/track/backing.h"
#include "core/formats/track/song.h"
#include "core/track/constellation.h"

namespace playbench::track {

/// All that is to be heard.
struct Mix {
    std::shared_ptr<const Constellation> constellation;
    std::shared_ptr<const Song> song; ///< A document that names no song gets the backing.
    Volumes volumes;
    /// The metronome counts in, whatever its volume, up to this time.
    std::optional<double> countInEnd;

    /// The song's own, so that at full speed its samples pass unchanged.
    [[nodiscard]] int sampleRate() const { return song ? song->sampleRate : 48000; }
};

/// Frame 0 is at `origin` in the song, and a second of output covers `rate` seconds of it.
struct Pace {
    double origin = 0;
    double rate = 1;
};

/// Places every sound on the frame nearest to its time. A frame depends on no earlier call, so the sound card and a
/// WAV file get the same samples, however they are cut into blocks.
class Mixer {
public:
    explicit Mixer(int sampleRate) : m_sampleRate(sampleRate), m_bank(sampleRate) {}

    [[nodiscard]] int sampleRate() const { return m_sampleRate; }
    [[nodiscard]] std::int64_t frameAt(const Pace& pace, double time) const
    {
        return std::llround((time - pace.origin) / pace.rate * m_sampleRate);
    }

    /// Fills `output` with left and right in turn.
    void render(const Mix& mix, const Pace& pace, std::int64_t firstFrame, std::span<std::int16_t> output);

private:
    [[nodiscard]] double timeOfFrame(std::int64_t frame) const
    {
        return m_pace.origin + (static_cast<double>(frame) / m_sampleRate * m_pace.rate);
    }
    /// Calls `visit(step, time)` for the multiples of `ticks` whose sounds can reach the block.
    template <typename Visit>
    void forEachStep(const TempoMap& tempo, Tick ticks, double soundSeconds, const Visit& visit) const;
    void add(const Strike& strike, double time, double volume);
    void addSong(const Song& song, double volume);
    void addBacking(const Constellation& constellation, double volume);
    void addHits(const Track& track, double volume);
    void addMetronome(const Mix& mix);

    int m_sampleRate;
    SoundBank m_bank;
    // The block that is being rendered.
    Pace m_pace;
    std::int64_t m_firstFrame = 0;
    std::int64_t m_endFrame = 0;
    std::vector<float> m_block;
};

} // namespace playbench::track
