#include "core/track/track.h"
#include "tests/bench/bench.h"
#include "tests/support/process.h"

#include <fmt/core.h>

namespace playbench::track {
namespace {

Document benchedTrack(LayoutStyle layout, int stars)
{
    Document document;
    document.layout = layout;
    document.stars = stars;
    return document;
}

/// A new seed each time, so that the branch predictor cannot learn one track.
double secondsPerStar(Document document)
{
    return bench::secondsPerCall([&] {
               ++document.seed;
               bench::keep(Track(document));
           }) /
           document.stars;
}

double meanSweep(Document document)
{
    double sum = 0;
    double count = 0;
    for (; count < 200'000; ++document.seed) {
        const Track track(document);
        for (const Star& star : track.stars()) {
            sum += star.sweep;
            ++count;
        }
    }
    return sum / count;
}

void trackLayout()
{
    for (const int stars : {128, 10'000}) {
        const Document classic = benchedTrack(LayoutStyle::Classic, stars);
        const test::Ended peer =
            test::runProgram("node", {PLAYBENCH_BENCH_FOLDER "/track_classic.mjs", QString::number(stars)});
        const QByteArrayList figures = peer.output.trimmed().split(' ');
        // The generators differ, so the two are compared by the sweeps that clashes leave them.
        if (peer.code != 0 || std::abs(figures.back().toDouble() - meanSweep(classic)) > 0.5) {
            qFatal("the JavaScript layout does not agree with ours: %s %s", peer.output.data(),
                   qPrintable(peer.messages));
        }
        bench::compare(fmt::format("Classic layout with its timetable, {} stars, for each star", stars),
                       secondsPerStar(classic), {{"Plain JavaScript", figures.front().toDouble() / stars}}, 5);
        for (const bool phrases : {false, true}) {
            Document clean = benchedTrack(LayoutStyle::Clean, stars);
            clean.phrases = phrases;
            bench::compare(fmt::format("Clean layout{} with its timetable, {} stars, for each star",
                                       phrases ? " in phrases" : "", stars),
                           secondsPerStar(clean), {{"Plain JavaScript, classic", figures.front().toDouble() / stars}},
                           2);
        }
    }
    bench::report("Clean layout with its timetable, 1000000 stars, for each star",
                  secondsPerStar(benchedTrack(LayoutStyle::Clean, maxStars)));
}

PLAYBENCH_BENCHMARK(trackLayout);

} // namespace
} // namespace playbench::track
