#include "core/formats/exporter_list.h"
#include "core/formats/files.h"
#include "core/formats/track/exporting.h"
#include "core/formats/utf8.h"
#include "core/track/constellation.h"
#include "core/track/track_lab.h"

#include <algorithm>

namespace playbench::track {
namespace {

long long millisecondsOf(const Hit& hit)
{
    return std::llround(hit.time * 1000);
}

} // namespace

Status exportOsu(const Run& finished, const Sink& sink)
{
    const auto constellation = constellationOf(finished);
    const Document& document = constellation->document;
    const Track& track = constellation->track;
    const std::string audio =
        document.song.file.empty() ? "audio.wav" : fromPath(toPath(document.song.file).filename());
    // osu!mania's window for a 300 is 64 ms, less 3 ms for each step of overall difficulty.
    const double overallDifficulty = std::clamp((64 - document.judge.perfect) / 3, 0.0, 10.0);

    TextWriter text(sink);
    text.print("osu file format v14\n\n[General]\nAudioFilename: {}\nAudioLeadIn: 0\nMode: 3\n\n", onOneLine(audio));
    text.print("[Metadata]\nTitle:{0}\nTitleUnicode:{0}\nArtist:Unknown\nCreator:Playbench\nVersion:Seed {1}\n\n",
               onOneLine(document.title.empty() ? "Untitled" : document.title), document.seed);
    text.print("[Difficulty]\nHPDrainRate:5\nCircleSize:1\nOverallDifficulty:{:.1f}\nApproachRate:5\nSliderMultiplier:"
               "1.4\nSliderTickRate:1\n\n[TimingPoints]\n",
               overallDifficulty);
    for (const TempoPoint& point : track.usedTempos()) {
        text.print("{},{},{},1,0,100,1,0\n", (std::round(point.time * 1e6) / 1000) + 0.0, 60000 / point.bpm,
                   document.beatsPerBar);
    }
    text.print("\n[HitObjects]\n");
    for (const Hit& hit : track.hits()) {
        if (hit.type == HitType::Tap) {
            text.print("256,192,{},1,0,0:0:0:0:\n", millisecondsOf(hit));
        } else if (hit.type == HitType::Press) {
            text.print("256,192,{},128,0,{}:0:0:0:0:\n", millisecondsOf(hit), millisecondsOf((&hit)[1]));
        }
    }
    return {};
}

} // namespace playbench::track
