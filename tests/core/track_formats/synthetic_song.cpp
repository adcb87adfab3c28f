#include "tests/core/track_formats/synthetic_song.h"

#include "core/base/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

namespace playbench::test {
namespace {

enum Part : std::uint8_t { Kick, Snare, Hat, Bass, Chord, Melody, PartCount };

/// A bar of sixteenths for each part: `x` always plays, `o` plays softly and `?` sometimes.
struct Style {
    const char* name;
    std::array<std::string_view, PartCount> bars;
    int swungSteps = 0; ///< 2 swings the eighths, and 1 the sixteenths.
};

constexpr std::array styles{
    Style{"rock",
          {"x.......x.?...?.", "....x.......x...", "x.o.x.o.x.o.x.o.", "x.o.x.o.x.o.x.o.", "x.......?.....?.",
           "?.?.?.?.?.?.?.?."}},
    Style{"house",
          {"x...x...x...x...", "....x.......x...", "..x?..x?..x?..x?", "..x...x...x...x.", "x..?..x...?.....",
           "?..?..?.?..?..?."}},
    Style{"hip-hop",
          {"x..?...?..x..?..", "....x.......x..?", "x.x?x.x?x.x?x.x?", "x......?..x.....", "x...............",
           "?.??..?.?..?..?."},
          1},
    Style{"jazz",
          {"o...?...o...?...", "......?.......?.", "x...x.o.x...x.o.", "x...x...x...x...", "?.....x.......?.",
           "?.?.?.?.?.?.?.?."},
          2},
    Style{"breakbeat",
          {"x.?.......x?....", "....x..?.?..x..?", "x.x.x.x.x.x.x.x.", "x.........x.....", "x...............",
           "?..?..?...?.?..."}},
    Style{"piano", {"", "", "", "x.......x.......", "x...o...o...o...", "x.?.?.?.x.?.?.?."}},
    Style{"waltz", {"x...........", "....o...o...", "?.?.?.?.?.?.", "x...........", "....x...x...", "x.?.?.?.?.?."}},
    Style{"funk",
          {"x.?...x...?..?..", "....x..?.?..x..?", "xoooxoooxoooxooo", "x..x..?.?.x..?.?", ".?..?..x.?..?.x.", ""}},
    Style{"latin",
          {"x...x...x...x...", "...x..x....x..x.", "o.o.o.o.o.o.o.o.", "x..x..x.x..x..x.", "x.....x.....?...",
           "?.??.??.?.??.??."}},
    Style{"shuffle",
          {"x.....?.x.....?.", "....x.......x...", "x.o.x.o.x.o.x.o.", "x.o.x.o.x.o.x.o.", "..x...x...x...x.",
           "?.?.?.?.?.?.?.?."},
          2},
};

/// One song's instruments, each with a tone and a decay of its own.
class Band {
public:
    Band(Random& random, int sampleRate) : m_random(random), m_sampleRate(sampleRate)
    {
        for (double& decay : m_decays) {
            decay = random.between(0.6, 1.6);
        }
    }

    const std::vector<float>& sound(Part part, int semitone)
    {
        const auto [found, isNew] = m_sounds.try_emplace({part, part < Bass ? 0 : semitone});
        static constexpr std::array decaySeconds{0.07, 0.05, 0.02, 0.15, 0.2, 0.12};
        const double decay = decaySeconds[part] * m_decays[part];
        for (int i = 0; isNew && i < 5 * decay * m_sampleRate; ++i) {
            const double time = static_cast<double>(i) / m_sampleRate;
            found->second.push_back(static_cast<float>(wave(part, semitone, time) * std::exp(-time / decay)));
        }
        return found->second;
    }

private:
    double wave(Part part, int semitone, double time)
    {
        constexpr double turn = 2 * std::numbers::pi;
        const double noise = m_random.between(-1, 1);
        const double hiss = noise - std::exchange(m_lastNoise, noise);
        if (part == Kick) {
            return std::sin(turn * ((50 * time) + (2.5 * (1 - std::exp(-time / 0.025)))));
        }
        if (part == Snare) {
            return (0.5 * noise) + (0.35 * std::sin(turn * 190 * time));
        }
        if (part == Hat) {
            return 0.18 * hiss;
        }
        const double phase = turn * time * 55 * std::exp2((semitone / 12.0) + (part == Bass ? 0 : part - 2));
        const double attack = std::min(1.0, time / (0.006 * m_decays[part]));
        return attack * (part == Bass ? 0.45 : 0.2) * std::sin(phase + (1.5 * std::exp(-time * 6) * std::sin(phase)));
    }

    Random& m_random;
    int m_sampleRate;
    double m_lastNoise = 0;
    std::array<double, PartCount> m_decays{};
    std::map<std::pair<Part, int>, std::vector<float>> m_sounds;
};

void playPart(const SyntheticSong& made, const Style& style, Part part, Random& random, Band& band,
              std::vector<float>& mix)
{
    const std::string_view bar = style.bars[part];
    const double sixteenth = 15 / made.bpm;
    const double level = random.between(0.5, 1.2);
    const double swing = 0.2 + (made.bpm - std::floor(made.bpm)) * 0.14;
    const int rate = made.song.sampleRate;
    for (std::size_t step = 0; !bar.empty() && step * sixteenth * rate < mix.size(); ++step) {
        const char mark = bar[step % bar.size()];
        if (mark == '.' || (mark == '?' && random.chance(0.55))) {
            continue;
        }
        const bool isSwung =
            style.swungSteps > 0 && static_cast<int>(step) % (2 * style.swungSteps) == style.swungSteps;
        const double time = made.firstBeat + ((step + (isSwung ? swing * style.swungSteps : 0)) * sixteenth) +
                            random.between(-0.006, 0.006);
        const auto gain = static_cast<float>(level * random.between(0.7, 1) * (mark == 'x' ? 1 : 0.6));
        const int root = std::array{0, 8, 3, 10}[step / bar.size() % 4];
        const int shift = part == Melody ? std::array{0, 2, 4, 7, 9}[random.below(5)] : 0;
        for (const int interval : part == Chord ? std::vector{0, 4, 7} : std::vector{shift}) {
            const std::vector<float>& sound = band.sound(part, (root + interval) % 12);
            const auto first = static_cast<std::size_t>(time * rate);
            const std::size_t count = std::min(sound.size(), mix.size() - std::min(first, mix.size()));
            for (std::size_t i = 0; i < count; ++i) {
                mix[first + i] += gain * sound[i];
            }
        }
    }
}

} // namespace

double SyntheticSong::tempoError(double foundBpm) const
{
    return std::min({std::abs(foundBpm - bpm), std::abs((2 * foundBpm) - bpm), std::abs((foundBpm / 2) - bpm)});
}

double SyntheticSong::gridError(const track::BeatGrid& found) const
{
    const track::BeatGrid truth{bpm, firstBeat};
    const track::BeatGrid& sparse = found.bpm < bpm ? found : truth;
    const track::BeatGrid& dense = found.bpm < bpm ? truth : found;
    double worst = 0;
    for (double time = std::fmod(sparse.offset, 60 / sparse.bpm); time < song.seconds(); time += 60 / sparse.bpm) {
        worst = std::max(worst, std::abs(std::remainder(time - dense.offset, 60 / dense.bpm)));
    }
    return worst;
}

SyntheticSong synthesiseSong(std::uint32_t seed)
{
    Random random(seed, 5);
    const Style& style = styles[seed % styles.size()];
    SyntheticSong made{.song = {.sampleRate = random.chance(0.5) ? 44100 : 48000}, .style = style.name};
    made.bpm = random.between(70, 200);
    made.firstBeat = random.between(0.02, 2);
    std::vector<float> mix(static_cast<std::size_t>(random.between(40, 80) * made.song.sampleRate));
    Band band(random, made.song.sampleRate);
    for (const Part part : {Bass, Chord, Melody}) {
        playPart(made, style, part, random, band, mix);
    }
    // The intro is far quieter, and has no drums.
    const auto intro =
        static_cast<std::size_t>((random.chance(0.6) ? random.between(5, 15) : 0) * made.song.sampleRate);
    std::vector<float> drums(mix.size());
    for (const Part part : {Kick, Snare, Hat}) {
        playPart(made, style, part, random, band, drums);
    }
    const double noise = random.between(0, 0.06);
    made.song.samples.resize(2 * mix.size());
    for (std::size_t i = 0; i < mix.size(); ++i) {
        const double dry = (i < intro ? 0.12 * mix[i] : mix[i] + drums[i]) + random.between(-noise, noise);
        made.song.samples[2 * i] = made.song.samples[(2 * i) + 1] =
            track::toPcm(static_cast<float>(dry / (1.5 + std::abs(dry))));
    }
    return made;
}

} // namespace playbench::test
