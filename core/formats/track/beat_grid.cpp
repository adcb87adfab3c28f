#include "core/formats/track/beat_grid.h"

#include "core/formats/track/interpolation.h"
#include "core/formats/track/real_fft.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

// A steady beat puts sharp lines in the spectrum of the whole song's onsets, which give the tempo to a thousandth
// of a BPM. Lines also stand at 2/3, 3/4 and other ratios of it; the beat is the one whose bars repeat.
namespace playbench::track {
namespace {

constexpr double slowestFoundBpm = 60;
constexpr double fastestFoundBpm = 210;

/// 0 outside the curve.
double curveAt(std::span<const float> curve, double position)
{
    if (position < 1 || position >= static_cast<double>(curve.size()) - 2) {
        return 0;
    }
    const auto i = static_cast<std::size_t>(position);
    return smoothlyBetween<double>(curve[i - 1], curve[i], curve[i + 1], curve[i + 2],
                                   position - static_cast<double>(i));
}

/// The onsets' spectrum and their likeness to themselves at each delay.
class Periodicity {
public:
    explicit Periodicity(const Onsets& onsets)
        : m_frameRate(onsets.frameRate), m_frames(static_cast<double>(onsets.strength.size()))
    {
        // The padding gives each line several bins.
        std::vector<float> signal(std::bit_ceil(3 * onsets.strength.size()));
        const auto mean = static_cast<float>(std::ranges::fold_left(onsets.strength, 0.0, std::plus()) / m_frames);
        std::ranges::transform(onsets.strength, signal.begin(), [mean](float value) { return value - mean; });
        RealFft fft(signal.size());
        std::ranges::transform(fft(signal), std::back_inserter(m_lines),
                               [](kiss_fft_cpx bin) { return std::sqrt(powerOf(bin)); });
        m_binsPerHertz = static_cast<double>(signal.size()) / m_frameRate;

        // Players are never exact, so likeness is blurred over about 10 ms.
        for (std::size_t i = 0; i < signal.size(); ++i) {
            const std::size_t bin = std::min(i, signal.size() - i);
            const auto sharpness = static_cast<float>(static_cast<double>(bin) / m_binsPerHertz / 15);
            signal[i] = m_lines[bin] * m_lines[bin] / (1 + (sharpness * sharpness));
        }
        const auto delays = fft(signal);
        for (const kiss_fft_cpx delay : delays.first(onsets.strength.size())) {
            m_likeness.push_back(delays[0].r > 0 ? delay.r / delays[0].r : 0);
        }
    }

    /// The lines of the beat and of its halves and quarters.
    [[nodiscard]] double pulse(double bpm) const { return line(bpm) + line(2 * bpm) + (0.5 * line(4 * bpm)); }

    /// Those of every subdivision, whose higher lines pin the tempo more finely.
    [[nodiscard]] double finePulse(double bpm) const
    {
        double sum = 0;
        for (const int parts : {1, 2, 3, 4, 6, 8}) {
            sum += parts * std::pow(line(parts * bpm), 2);
        }
        return sum;
    }

    /// The mean likeness, up to 1, after these numbers of beats.
    [[nodiscard]] double repetition(double bpm, std::initializer_list<int> beatCounts) const
    {
        double sum = 0;
        for (const int beats : beatCounts) {
            const double delay = beats * 60 / bpm * m_frameRate;
            sum += delay < 0.75 * m_frames ? curveAt(m_likeness, delay) / (1 - (delay / m_frames)) : 0;
        }
        return sum / static_cast<double>(beatCounts.size());
    }

    /// The width of the beat's own line, in BPM.
    [[nodiscard]] double resolution() const { return 60 * m_frameRate / m_frames; }

private:
    [[nodiscard]] double line(double bpm) const { return curveAt(m_lines, bpm / 60 * m_binsPerHertz); }

    double m_frameRate;
    double m_frames;
    double m_binsPerHertz = 0;
    std::vector<float> m_lines;
    std::vector<float> m_likeness;
};

/// The argument from `first` on, in `count` steps, for which the function is greatest.
template <typename Function> double bestOf(double first, double step, int count, const Function& function)
{
    std::pair best(-std::numeric_limits<double>::infinity(), first);
    for (int i = 0; i < count; ++i) {
        best = std::max(best, std::pair<double, double>(function(first + (i * step)), first + (i * step)));
    }
    return best.second;
}

double repetitionInFours(const Periodicity& periodicity, double bpm)
{
    return periodicity.repetition(bpm, {1, 2, 4, 4, 8, 8, 16});
}

double repetitionInThrees(const Periodicity& periodicity, double bpm)
{
    return periodicity.repetition(bpm, {1, 1, 3, 3, 6, 12});
}

/// How well a tempo suits the onsets, with a lean towards a usual one.
double plausibility(const Periodicity& periodicity, double bpm, double usualBpm)
{
    const double repetition =
        std::max(repetitionInFours(periodicity, bpm), 0.75 * repetitionInThrees(periodicity, bpm));
    const double octavesAway = std::log2(bpm / usualBpm);
    return std::sqrt(std::max(0.0, periodicity.pulse(bpm))) * repetition * std::exp(-0.5 * octavesAway * octavesAway);
}

/// Leans towards the faster of two counts, at which a beat is easier to tell from an off-beat.
double findTempo(const Periodicity& periodicity)
{
    constexpr double briskBpm = 140;
    const double step = periodicity.resolution() / 16;
    const double rough = bestOf(slowestFoundBpm, step, static_cast<int>((fastestFoundBpm - slowestFoundBpm) / step),
                                [&](double bpm) { return plausibility(periodicity, bpm, briskBpm); });
    constexpr int fineSteps = 400;
    return bestOf(rough - (4 * step), 8 * step / fineSteps, fineSteps,
                  [&](double bpm) { return periodicity.finePulse(bpm); });
}

/// The fewest decimals that move neither end of the song by more than the method can tell.
double roundedTempo(double bpm, double seconds)
{
    constexpr double unnoticedDrift = 0.002;
    const double leeway = std::min(0.004, 2 * unnoticedDrift * bpm / seconds);
    for (const double scale : {1, 10, 100}) {
        if (const double rounded = std::round(bpm * scale) / scale; std::abs(rounded - bpm) < leeway) {
            return rounded;
        }
    }
    return std::round(bpm * 1000) / 1000;
}

/// The sum of a curve at every period, from `time` until `end`.
double combSum(const Onsets& onsets, std::span<const float> curve, double time, double period, double end)
{
    double sum = 0;
    for (; time < end; time += period) {
        sum += curveAt(curve, onsets.frameAt(time));
    }
    return sum;
}

/// A comb over the whole song, with teeth as wide as `looseness` on each side.
double weightOf(const Onsets& onsets, std::span<const float> curve, double time, double period, double looseness)
{
    const auto sumAt = [&](double start) { return combSum(onsets, curve, start, period, onsets.seconds()); };
    return sumAt(time - looseness) + sumAt(time) + sumAt(time + looseness);
}

/// How much it sounds as if the beats fell at `time` and every period after it.
double beatLikeness(const Onsets& onsets, double time, double period)
{
    const auto accentAt = [&](double beats) {
        return weightOf(onsets, onsets.accent, time + (beats * period), period, 0.01);
    };
    // A swung note comes a third of its pair before the beat, and leaves the middle of the pair empty.
    const auto swing = [&](double pairBeats) {
        return std::max(0.0, std::max(accentAt(-0.34 * pairBeats), accentAt(-0.38 * pairBeats)) -
                                 (3 * accentAt(-0.5 * pairBeats)));
    };
    // Quick notes lead into a beat far more often than they follow one.
    const double crowding = (0.5 * accentAt(0.25)) + (0.45 * accentAt(0.345));
    return accentAt(0) + (0.2 * (swing(1) + swing(0.5))) - crowding;
}

/// The accents tell the beat from the off-beat, but the bass is slow to speak, so all registers give the exact time.
double findPhase(const Onsets& onsets, double period)
{
    constexpr double roughStep = 0.004;
    const double rough = bestOf(0, roughStep, static_cast<int>(period / roughStep) + 1,
                                [&](double time) { return beatLikeness(onsets, time, period); });
    constexpr double fineStep = 0.001;
    constexpr int fineSteps = 40;
    return bestOf(rough - (fineStep * fineSteps / 2), fineStep, fineSteps,
                  [&](double time) { return weightOf(onsets, onsets.strength, time, period, 0.004); });
}

/// Whether most stretches of the song, each left to choose a phase near the whole one's, agree with it.
bool holdsSteady(const Onsets& onsets, double phase, double period)
{
    constexpr int stretchBeats = 32;
    constexpr double step = 0.004;
    constexpr double tolerance = 0.025;
    const double reach = period / 5;
    int stretches = 0;
    int agreeing = 0;
    for (; phase + (stretchBeats * period) < onsets.seconds(); phase += stretchBeats * period, ++stretches) {
        const double own = bestOf(phase - reach, step, static_cast<int>(2 * reach / step), [&](double time) {
            return combSum(onsets, onsets.strength, time, period, time + ((stretchBeats - 0.5) * period));
        });
        agreeing += std::abs(own - phase) <= tolerance ? 1 : 0;
    }
    return 4 * agreeing >= 3 * stretches;
}

} // namespace

Result<BeatGrid> findBeatGrid(const Onsets& onsets)
{
    constexpr double shortestSeconds = 3;
    if (onsets.seconds() < shortestSeconds) {
        return fail("the song is too short to find its tempo; that takes 3 seconds");
    }
    const Periodicity periodicity(onsets);
    BeatGrid grid{.bpm = roundedTempo(findTempo(periodicity), onsets.seconds())};
    // Noise repeats by chance, the less so the longer it lasts.
    const double chance = 0.2 / std::sqrt(onsets.seconds());
    if (std::max(repetitionInFours(periodicity, grid.bpm), repetitionInThrees(periodicity, grid.bpm)) < chance) {
        return fail("no beat was found in the song");
    }

    double period = 60 / grid.bpm;
    // A beat a moment before the song starts is still its first.
    constexpr double earliest = -0.02;
    double phase = std::fmod(findPhase(onsets, period) + period - earliest, period) + earliest;
    grid.isSteady = holdsSteady(onsets, phase, period);

    // The mean accent of the best of every so many beats, and the time of the first.
    const auto downbeatIn = [&](int beats) {
        const auto meanAccent = [&](double time) {
            return beats * combSum(onsets, onsets.accent, time, period * beats, onsets.seconds());
        };
        const double time = bestOf(phase, period, beats, meanAccent);
        return std::pair(meanAccent(time), time);
    };
    // Three must be clearly better, as four is far commoner.
    grid.beatsPerBar = downbeatIn(3).first > 1.15 * downbeatIn(4).first ? 3 : 4;
    constexpr double usualBpm = 122;
    const bool feelsHalfAsFast =
        grid.beatsPerBar == 4 && grid.bpm / 2 >= slowestFoundBpm &&
        plausibility(periodicity, grid.bpm / 2, usualBpm) > plausibility(periodicity, grid.bpm, usualBpm);
    if (feelsHalfAsFast) {
        phase = bestOf(phase, period, 2, [&](double time) { return beatLikeness(onsets, time, 2 * period); });
        period *= 2;
        grid.bpm /= 2;
    }
    const double downbeat = downbeatIn(grid.beatsPerBar).second;
    grid.offset = std::max(0.0, std::round(downbeat * 1000) / 1000);
    return grid;
}

} // namespace playbench::track
