#include "core/formats/csv.h"
#include "core/formats/exporter_list.h"
#include "core/track/constellation.h"
#include "core/track/track_lab.h"

namespace playbench::track {

Status exportCsv(const Run& finished, const Sink& sink)
{
    const auto constellation = constellationOf(finished);
    const Track& track = constellation->track;
    CsvWriter csv(sink);
    csv.row("star", "type", "beat", "time", "bpm", "kind", "ring", "x", "y", "radius", "entryAngle", "sweep");
    for (const Hit& hit : track.hits()) {
        const Star& star = track.stars()[hit.star];
        if (!csv.row(hit.star, choiceOf(hit.type).key, toBeats(hit.tick), hit.time, track.tempo().pointAt(hit.tick).bpm,
                     choiceOf(star.kind).key, choiceOf(star.ring).key, star.centre.x, star.centre.y, star.radius(),
                     star.entryAngle, star.sweep)) {
            break;
        }
    }
    return {};
}

} // namespace playbench::track
