#include "core/formats/track/mixer.h"

#include "core/formats/track/interpolation.h"

#include <algorithm>

namespace playbench::track {
namespace {

constexpr double longestClickSeconds = 0.05;

/// Leaves all but the loudest samples alone, and bends those so that they never clip.
float softened(float sample)
{
    constexpr float knee = 0.8F;
    const float excess = std::abs(sample) - knee;
    return excess <= 0 ? sample : std::copysign(knee + ((1 - knee) * excess / (excess + (1 - knee))), sample);
}

/// In pieces of a fixed length, which compilers vectorise.
void addPanned(std::span<const float> sound, float left, float right, float* stereo)
{
    constexpr std::size_t piece = 16;
    const auto addFrame = [&](std::size_t frame, float sample) {
        stereo[2 * frame] += left * sample;
        stereo[(2 * frame) + 1] += right * sample;
    };
    std::size_t frame = 0;
    for (; frame + piece <= sound.size(); frame += piece) {
        std::array<float, piece> samples{};
        std::copy_n(&sound[frame], piece, samples.begin());
        for (std::size_t i = 0; i < piece; ++i) {
            addFrame(frame + i, samples[i]);
        }
    }
    for (; frame < sound.size(); ++frame) {
        addFrame(frame, sound[frame]);
    }
}

} // namespace

void Mixer::render(const Mix& mix, const Pace& pace, std::int64_t firstFrame, std::span<std::int16_t> output)
{
    m_pace = pace;
    m_firstFrame = firstFrame;
    m_endFrame = firstFrame + (std::ssize(output) / Song::channels);
    m_block.assign(output.size(), 0);
    if (mix.song) {
        addSong(*mix.song, mix.volumes.music);
    } else if (mix.constellation->document.song.file.empty() && mix.volumes.music > 0) {
        addBacking(*mix.constellation, mix.volumes.music);
    }
    addHits(mix.constellation->track, mix.volumes.hits);
    addMetronome(mix);
    std::ranges::transform(m_block, output.begin(), [](float sample) { return toPcm(softened(sample)); });
}

template <typename Visit>
void Mixer::forEachStep(const TempoMap& tempo, Tick ticks, double soundSeconds, const Visit& visit) const
{
    const Tick first =
        floorDivide(toTicks(tempo.beatAt(timeOfFrame(m_firstFrame) - (soundSeconds * m_pace.rate))), ticks);
    const Tick last = floorDivide(toTicks(tempo.beatAt(timeOfFrame(m_endFrame))), ticks);
    for (Tick step = first; step <= last; ++step) {
        visit(step, tempo.timeAt(step * ticks));
    }
}

void Mixer::add(const Strike& strike, double time, double volume)
{
    const std::span<const float> sound = m_bank.sound(strike.instrument, strike.key);
    const std::int64_t start = frameAt(m_pace, time);
    const auto left = static_cast<float>(volume * strike.gain * std::min(1.0F, 1 - strike.pan));
    const auto right = static_cast<float>(volume * strike.gain * std::min(1.0F, 1 + strike.pan));
    const std::int64_t end = std::min<std::int64_t>(m_endFrame, start + std::ssize(sound));
    if (const std::int64_t first = std::max(m_firstFrame, start); first < end) {
        addPanned(sound.subspan(first - start, end - first), left, right, &m_block[2 * (first - m_firstFrame)]);
    }
}

/// Like a tape: at another speed its pitch changes too.
void Mixer::addSong(const Song& song, double volume)
{
    const auto gain = static_cast<float>(volume / Song::fullScale);
    const double origin = m_pace.origin * song.sampleRate;
    const double stride = m_pace.rate * song.sampleRate / m_sampleRate;
    for (std::int64_t frame = m_firstFrame; frame < m_endFrame; ++frame) {
        const double position = origin + (static_cast<double>(frame) * stride);
        const auto index = static_cast<std::int64_t>(std::floor(position));
        const auto share = static_cast<float>(position - static_cast<double>(index));
        for (int channel = 0; channel < Song::channels; ++channel) {
            const auto at = [&](std::int64_t i) -> float {
                return i >= 0 && i < song.frames() ? song.samples[(2 * i) + channel] : 0;
            };
            m_block[(2 * (frame - m_firstFrame)) + channel] =
                gain * (share == 0 ? at(index)
                                   : smoothlyBetween(at(index - 1), at(index), at(index + 1), at(index + 2), share));
        }
    }
}

void Mixer::addBacking(const Constellation& constellation, double volume)
{
    const Track& track = constellation.track;
    const Backing backing(constellation.document);
    const Tick firstTick = track.stars().front().arrive;
    const Tick lastStep = -floorDivide(-track.hits().back().tick, ticksPerBeat) * ticksPerBeat / Backing::stepTicks;
    forEachStep(track.tempo(), Backing::stepTicks, SoundBank::longestSeconds, [&](Tick step, double time) {
        const Tick tick = step * Backing::stepTicks;
        if (tick < firstTick || step > lastStep) {
            return;
        }
        for (const Strike& strike : step == lastStep
                                        ? backing.ending()
                                        : backing.strikesAt(step, track.tempo().pointAt(tick).bpm * m_pace.rate)) {
            add(strike, time, volume);
        }
    });
}

void Mixer::addHits(const Track& track, double volume)
{
    static constexpr std::array instruments{Instrument::Tap, Instrument::Press, Instrument::Release};
    const auto hits = track.hits();
    for (auto hit = std::ranges::lower_bound(hits, timeOfFrame(m_firstFrame) - (longestClickSeconds * m_pace.rate), {},
                                             &Hit::time);
         hit != hits.end() && hit->time < timeOfFrame(m_endFrame); ++hit) {
        add({instruments[static_cast<std::size_t>(hit->type)]}, hit->time, volume);
    }
}

void Mixer::addMetronome(const Mix& mix)
{
    const int beatsPerBar = mix.constellation->document.beatsPerBar;
    forEachStep(mix.constellation->track.tempo(), ticksPerBeat, longestClickSeconds, [&](Tick beat, double time) {
        const bool isCountingIn = mix.countInEnd && time <= *mix.countInEnd;
        add({beat % beatsPerBar == 0 ? Instrument::BarClick : Instrument::Click}, time,
            isCountingIn ? 1 : mix.volumes.metronome);
    });
}

} // namespace playbench::track
