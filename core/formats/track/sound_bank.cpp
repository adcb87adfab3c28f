#include "core/formats/track/sound_bank.h"

#include "core/base/exact_math.h"
#include "core/base/random.h"

#include <algorithm>
#include <cmath>

namespace playbench::track {
namespace {

/// Builds a sound from parts that each die away by themselves. Times are in seconds.
class Synth {
public:
    Synth(int sampleRate, double seconds)
        : m_rate(sampleRate), m_samples(static_cast<std::size_t>(seconds * sampleRate))
    {
    }

    /// A cosine, so it starts at its peak.
    Synth& partial(double hertz, double level, double decay)
    {
        const Vec2 step = exact::direction(2 * exact::pi * hertz / m_rate) * keptEachSample(decay);
        Vec2 phasor(hertz < m_rate / 2 ? level : 0, 0);
        for (float& sample : m_samples) {
            sample += static_cast<float>(phasor.x);
            phasor = {(phasor.x * step.x) - (phasor.y * step.y), (phasor.x * step.y) + (phasor.y * step.x)};
        }
        return *this;
    }

    /// A sine that falls from one pitch to another, as a drum's skin does.
    Synth& thump(double fromHertz, double toHertz, double level, double decay)
    {
        constexpr double fallSeconds = 0.022;
        double phase = 0;
        double excess = fromHertz - toHertz;
        for (float& sample : m_samples) {
            sample += static_cast<float>(level * exact::direction(phase).y);
            phase += 2 * exact::pi * (toHertz + excess) / m_rate;
            excess *= keptEachSample(fallSeconds);
            level *= keptEachSample(decay);
        }
        return *this;
    }

    /// Noise between two frequencies.
    Synth& hiss(double lowHertz, double highHertz, double level, double decay)
    {
        Random random(1);
        double belowHigh = 0;
        double belowLow = 0;
        for (float& sample : m_samples) {
            belowHigh += (random.between(-1, 1) - belowHigh) * highHertz / (highHertz + (m_rate / (2 * exact::pi)));
            belowLow += (belowHigh - belowLow) * lowHertz / (lowHertz + (m_rate / (2 * exact::pi)));
            sample += static_cast<float>(level * (belowHigh - belowLow));
            level *= keptEachSample(decay);
        }
        return *this;
    }

    /// Fades in over `attack`, and out over the last third.
    [[nodiscard]] std::vector<float> finish(double attack = 0)
    {
        const auto count = static_cast<double>(m_samples.size());
        for (std::size_t i = 0; i < m_samples.size(); ++i) {
            const auto done = static_cast<double>(i + 1);
            m_samples[i] *=
                static_cast<float>(std::min({1.0, done / std::max(1.0, attack * m_rate), 3 * (1 - (done / count))}));
        }
        return std::move(m_samples);
    }

private:
    [[nodiscard]] double keptEachSample(double decay) const { return 1 - (1 / (decay * m_rate)); }

    double m_rate;
    std::vector<float> m_samples;
};

double hertzOfKey(int key)
{
    constexpr double lowestC = 8.175798915643707;
    constexpr double semitone = 1.0594630943592953;
    double hertz = lowestC;
    for (; key > 0; --key) {
        hertz *= semitone;
    }
    return hertz;
}

/// Inharmonic partials, so that it clashes with no key.
std::vector<float> woodBlock(int rate, double hertz, double level)
{
    return Synth(rate, 0.045)
        .partial(hertz, 0.6 * level, 0.011)
        .partial(2.76 * hertz, 0.25 * level, 0.005)
        .partial(0.47 * hertz, 0.15 * level, 0.014)
        .finish();
}

std::vector<float> synthesise(Instrument instrument, double hertz, int rate)
{
    switch (instrument) {
    case Instrument::Tap:
        return woodBlock(rate, 1500, 0.55);
    case Instrument::Press:
        return woodBlock(rate, 1050, 0.6);
    case Instrument::Release:
        return woodBlock(rate, 2100, 0.5);
    case Instrument::Click:
        return Synth(rate, 0.03).partial(2600, 0.3, 0.005).finish();
    case Instrument::BarClick:
        return Synth(rate, 0.03).partial(3500, 0.4, 0.006).finish();
    case Instrument::Kick:
        return Synth(rate, 0.35).thump(150, 48, 0.42, 0.09).hiss(1000, 4000, 0.12, 0.004).finish();
    case Instrument::Snare:
        return Synth(rate, 0.25).thump(260, 180, 0.12, 0.04).hiss(900, 7000, 0.42, 0.05).finish(0.001);
    case Instrument::Hat:
        return Synth(rate, 0.08).hiss(9000, 20000, 0.22, 0.018).finish(0.001);
    case Instrument::Bass:
        return Synth(rate, 0.45)
            .partial(hertz, 0.17, 0.3)
            .partial(2 * hertz, 0.08, 0.16)
            .partial(3 * hertz, 0.035, 0.09)
            .partial(4 * hertz, 0.015, 0.06)
            .finish(0.006);
    case Instrument::Bell:
        return Synth(rate, 1.2)
            .partial(hertz, 0.075, 0.32)
            .partial(2 * hertz, 0.02, 0.14)
            .partial(4 * hertz, 0.008, 0.05)
            .finish(0.004);
    case Instrument::Pad:
        break;
    }
    // Two voices a little out of tune make it shimmer.
    return Synth(rate, 2.6)
        .partial(hertz * 0.998, 0.024, 2.5)
        .partial(hertz * 1.002, 0.018, 2.5)
        .partial(2.003 * hertz, 0.011, 1.4)
        .partial(2.996 * hertz, 0.005, 0.9)
        .finish(0.2);
}

} // namespace

std::span<const float> SoundBank::sound(Instrument instrument, int key)
{
    std::vector<float>& samples = m_sounds[{instrument, key}];
    if (samples.empty()) {
        samples = synthesise(instrument, hertzOfKey(key), m_sampleRate);
    }
    return samples;
}

} // namespace playbench::track
