#include "core/formats/track/onsets.h"

#include "core/formats/track/real_fft.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>

// Spectral flux of the song at about 11 kHz: the rise of each frequency's loudness, summed in four registers.
namespace playbench::track {
namespace {

constexpr std::size_t windowSize = 256;
constexpr std::size_t hopSize = 64;
constexpr std::size_t binCount = windowSize / 2;

struct Register {
    std::size_t firstBin;
    std::size_t endBin;
    float strengthShare;
    float accentShare;
};
constexpr std::array registers{Register{1, 5, 0.6F, 1}, Register{5, 20, 1, 0.02F}, Register{20, 60, 1, 0.02F},
                               Register{60, binCount, 1, 0.4F}};
using Flux = std::array<std::vector<float>, registers.size()>;

/// Plain sums let cymbals fold down into the spectrum, where they still mark time, and keep them out of the bass.
std::vector<float> thinnedMono(const Song& song, std::size_t factor)
{
    const std::size_t stride = factor * Song::channels;
    // Silence on both sides lets a sound at the very start rise like any other.
    std::vector<float> mono((song.samples.size() / stride) + (2 * windowSize));
    for (std::size_t i = 0; i < song.samples.size() / stride; ++i) {
        const std::int16_t* first = &song.samples[i * stride];
        mono[windowSize + i] = static_cast<float>(std::accumulate(first, first + stride, 0));
    }
    return mono;
}

Flux fluxOf(const std::vector<float>& mono)
{
    std::array<float, windowSize> window{};
    for (std::size_t i = 0; i < windowSize; ++i) {
        window[i] = static_cast<float>(std::pow(std::sin(std::numbers::pi * (i + 0.5) / windowSize), 2));
    }
    const std::size_t frames = (mono.size() - windowSize) / hopSize;
    Flux flux;
    flux.fill(std::vector<float>(frames));
    RealFft fft(windowSize);
    std::array<float, windowSize> piece{};
    std::array<float, binCount> rise{};
    constexpr std::size_t kept = 5;
    std::array<std::array<float, binCount>, kept> levels{};
    for (std::size_t frame = 0; frame < frames; ++frame) {
        for (std::size_t i = 0; i < windowSize; ++i) {
            piece[i] = window[i] * mono[(frame * hopSize) + i];
        }
        const auto bins = fft(piece);
        const auto before = [&](std::size_t age) -> const auto& { return levels[(frame + kept - age) % kept]; };
        for (std::size_t bin = 0; bin < binCount; ++bin) {
            // A held note ripples in so short a window, so a rise counts only above several earlier frames.
            const float level = std::sqrt(std::sqrt(powerOf(bins[bin])));
            rise[bin] = std::max(0.0F, level - std::max(before(2)[bin], std::max(before(3)[bin], before(4)[bin])));
            piece[bin] = level;
        }
        std::copy_n(piece.begin(), binCount, levels[frame % kept].begin());
        for (std::size_t i = 0; i < registers.size(); ++i) {
            const std::size_t count = registers[i].endBin - registers[i].firstBin;
            flux[i][frame] = std::reduce(&rise[registers[i].firstBin], &rise[registers[i].firstBin] + count) /
                             std::sqrt(static_cast<float>(count));
        }
    }
    return flux;
}

std::vector<float> movingMean(const std::vector<float>& curve, std::size_t reach)
{
    std::vector<double> sums(curve.size() + 1);
    std::inclusive_scan(curve.begin(), curve.end(), sums.begin() + 1, std::plus(), 0.0);
    std::vector<float> means(curve.size());
    for (std::size_t i = 0; i < curve.size(); ++i) {
        const std::size_t first = i - std::min(i, reach);
        const std::size_t end = std::min(curve.size(), i + reach + 1);
        means[i] = static_cast<float>((sums[end] - sums[first]) / static_cast<double>(end - first));
    }
    return means;
}

/// Keeps what stands above its surroundings, in units of the passage's own level.
void sharpen(std::vector<float>& curve, double frameRate)
{
    const std::vector<float> surroundings = movingMean(curve, static_cast<std::size_t>(0.15 * frameRate));
    const std::vector<float> passage = movingMean(curve, static_cast<std::size_t>(3 * frameRate));
    const auto whole =
        static_cast<float>(std::ranges::fold_left(curve, 0.0, std::plus()) / static_cast<double>(curve.size()));
    for (std::size_t i = 0; i < curve.size() && whole > 0; ++i) {
        curve[i] = std::max(0.0F, curve[i] - surroundings[i]) / ((0.6F * passage[i]) + (0.4F * whole));
    }
}

} // namespace

float Onsets::peakNear(std::span<const float> curve, double time, double reach) const
{
    const auto at = [&](double when) {
        return curve.begin() + std::clamp<std::ptrdiff_t>(std::lround(frameAt(when)), 0, std::ssize(curve));
    };
    return std::accumulate(at(time - reach), at(time + reach), 0.0F, [](float a, float b) { return std::max(a, b); });
}

Onsets findOnsets(const Song& song)
{
    constexpr double wantedRate = 11025;
    const double factor = std::max(1.0, std::round(song.sampleRate / wantedRate));
    const Flux flux = fluxOf(thinnedMono(song, static_cast<std::size_t>(factor)));
    const double rate = song.sampleRate / factor;
    // The rise is greatest when an onset has just passed the middle of the window.
    constexpr double onsetPlace = 0.42;
    Onsets onsets{.frameRate = rate / hopSize, .firstTime = (onsetPlace - 1) * windowSize / rate};
    onsets.strength.resize(flux[0].size());
    onsets.accent.resize(flux[0].size());
    for (std::size_t i = 0; i < registers.size(); ++i) {
        for (std::size_t frame = 0; frame < flux[i].size(); ++frame) {
            onsets.strength[frame] += registers[i].strengthShare * flux[i][frame];
            onsets.accent[frame] += registers[i].accentShare * flux[i][frame];
        }
    }
    sharpen(onsets.strength, onsets.frameRate);
    sharpen(onsets.accent, onsets.frameRate);
    return onsets;
}

} // namespace playbench::track
