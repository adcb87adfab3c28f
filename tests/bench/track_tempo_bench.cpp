#include "tests/bench/bench.h"
#include "tests/core/track_formats/synthetic_song.h"
#include "tests/support/test.h"

#include <aubio/aubio.h>
#include <fmt/core.h>

namespace playbench::track {
namespace {

/// As `aubio tempo` does it: the default method, and the mean tempo between the beats that it tracked.
double aubioTempo(const Song& song)
{
    constexpr uint_t hop = 512;
    const std::unique_ptr<aubio_tempo_t, void (*)(aubio_tempo_t*)> tracker(
        new_aubio_tempo("default", 2 * hop, hop, song.sampleRate), del_aubio_tempo);
    const std::unique_ptr<fvec_t, void (*)(fvec_t*)> input(new_fvec(hop), del_fvec);
    const std::unique_ptr<fvec_t, void (*)(fvec_t*)> isBeat(new_fvec(2), del_fvec);
    std::vector<double> beats;
    for (std::int64_t first = 0; first + hop <= song.frames(); first += hop) {
        for (uint_t i = 0; i < hop; ++i) {
            input->data[i] = static_cast<float>(song.samples[2 * (first + i)] + song.samples[(2 * (first + i)) + 1]) /
                             (2 * Song::fullScale);
        }
        aubio_tempo_do(tracker.get(), input.get(), isBeat.get());
        if (isBeat->data[0] != 0) {
            beats.push_back(aubio_tempo_get_last_s(tracker.get()));
        }
    }
    double sum = 0;
    for (std::size_t i = 1; i < beats.size(); ++i) {
        sum += 60 / (beats[i] - beats[i - 1]);
    }
    return beats.size() > 1 ? sum / static_cast<double>(beats.size() - 1) : 0;
}

double ourTempo(const Song& song)
{
    return findBeatGrid(findOnsets(song)).value_or(BeatGrid()).bpm;
}

void trackTempo()
{
    for (const auto& [name, bpm] :
         {std::pair("Escape from chaosland", 135), {"Feelings", 95}, {"Metal madness", 150}, {"War of freedom", 140}}) {
        const Song song =
            test::must(readSong(fmt::format("/usr/share/games/fretsonfire/data/songs/sectoid/{}/song.ogg", name)));
        double ours = 0;
        double theirs = 0;
        const double ourSeconds = bench::secondsPerCall([&] { ours = ourTempo(song); });
        const double theirSeconds = bench::secondsPerCall([&] { theirs = aubioTempo(song); });
        bench::compare(fmt::format("The tempo of {}, {} BPM: we find {:.3f} and aubio {:.3f}", name, bpm, ours, theirs),
                       ourSeconds, {{"aubio", theirSeconds}}, 2);
    }
    for (const auto& [finder, tempoOf] : {std::pair("Playbench", &ourTempo), {"aubio", &aubioTempo}}) {
        int exact = 0;
        int close = 0;
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const test::SyntheticSong made = test::synthesiseSong(seed);
            const double error = made.tempoError(tempoOf(made.song));
            exact += error <= 0.02 ? 1 : 0;
            close += error <= 1 ? 1 : 0;
        }
        fmt::print("Of 100 synthesised songs, {} gets {} within 0.02 BPM and {} within 1 BPM\n", finder, exact, close);
    }
}

PLAYBENCH_BENCHMARK(trackTempo);

} // namespace
} // namespace playbench::track
