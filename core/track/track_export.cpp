#include "core/track/track_export.h"

namespace playbench::track {
namespace {

struct StarRecord {
    double x = 0;
    double y = 0;
    double radius = 0;
    double beats = 0;
    Kind kind = Kind::Normal;
    int entryAngle = 0;
    int sweep = 0;
    double arriveBeat = 0;
    double pressBeat = 0;
    double launchBeat = 0;
    bool startsPhrase = false;

    static Rows rows()
    {
        return {
            row<&StarRecord::x>("x", "X", "The centre."),
            row<&StarRecord::y>("y", "Y", "The centre, with y up."),
            row<&StarRecord::radius>("radius", "Radius", "The radius of the ring."),
            row<&StarRecord::beats>("beats", "Beats", "From the entry to the marker."),
            row<&StarRecord::kind>("kind", "Kind", "What the player does here."),
            row<&StarRecord::entryAngle>("entryAngle", "Entry angle", "Where the satellite joins the ring.").unit("°"),
            row<&StarRecord::sweep>("sweep", "Sweep", "How far it travels, counter-clockwise.").unit("°"),
            row<&StarRecord::arriveBeat>("arriveBeat", "Arrival", "The beat at which it joins the ring."),
            row<&StarRecord::pressBeat>("pressBeat", "Press", "The beat at which it reaches the marker."),
            row<&StarRecord::launchBeat>("launchBeat", "Launch", "The beat at which it leaves."),
            row<&StarRecord::startsPhrase>("startsPhrase", "Starts a phrase",
                                           "With `phrases` on, the first star of each."),
        };
    }
};

struct HitRecord {
    int star = 0;
    HitType type = HitType::Tap;
    double beat = 0;
    double time = 0;

    static Rows rows()
    {
        return {
            row<&HitRecord::star>("star", "Star", "An index into `stars`."),
            row<&HitRecord::type>("type", "Type", "What the button does."),
            row<&HitRecord::beat>("beat", "Beat", "The beat of the hit."),
            row<&HitRecord::time>("time", "Time", "From the start of the song.").unit("s"),
        };
    }
};

struct TempoRecord {
    double beat = 0;
    double time = 0;
    double bpm = 0;

    static Rows rows()
    {
        return {
            row<&TempoRecord::beat>("beat", "Beat", "Where this tempo starts."),
            row<&TempoRecord::time>("time", "Time", "From the start of the song.").unit("s"),
            row<&TempoRecord::bpm>("bpm", "Tempo", "The tempo from there on.").unit("BPM"),
        };
    }
};

struct TrackExport : ExportHead {
    int beatsPerBar = 0;
    JudgeSettings judge;
    std::vector<TempoRecord> tempo;
    Stream<StarRecord> stars;
    Stream<HitRecord> hits;

    static Rows rows()
    {
        return exportRows<TrackExport>({
            row<&TrackExport::beatsPerBar>("beatsPerBar", "Beats in a bar", "The metre."),
            row<&TrackExport::judge>("judge", "Judge", "How presses are graded."),
            row<&TrackExport::tempo>("tempo", "Tempo", "The tempo map. Its first tempo also holds before its beat."),
            row<&TrackExport::stars>("stars", "Stars", "In playing order."),
            row<&TrackExport::hits>("hits", "Hits", "In time order."),
        });
    }
};

StarRecord recordOf(const Star& star)
{
    return {star.centre.x,
            star.centre.y,
            star.radius(),
            toBeats(orbitTicksOf(star.ring)),
            star.kind,
            star.entryAngle,
            star.sweep,
            toBeats(star.arrive),
            toBeats(star.press()),
            toBeats(star.launch),
            star.phrase != 0};
}

HitRecord recordOf(const Hit& hit)
{
    return {hit.star, hit.type, toBeats(hit.tick), hit.time};
}

template <typename Item> auto recordsOf(std::span<const Item> items)
{
    return [items](const auto& put) {
        for (const Item& item : items) {
            if (!put(recordOf(item))) {
                return;
            }
        }
    };
}

} // namespace

const Type& exportType()
{
    return typeOf<TrackExport>();
}

Value exportOf(const Constellation& constellation, ExportHead head)
{
    const Track& track = constellation.track;
    TrackExport data{std::move(head), constellation.document.beatsPerBar, constellation.document.judge};
    for (const TempoPoint& point : track.usedTempos()) {
        data.tempo.push_back({toBeats(point.tick), point.time, point.bpm});
    }
    data.stars.produce = recordsOf(track.stars());
    data.hits.produce = recordsOf(track.hits());
    return Value::of(std::move(data));
}

} // namespace playbench::track
