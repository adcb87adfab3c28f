#include "core/track/satellite.h"

#include <algorithm>

namespace playbench::track {

Satellite satelliteAt(const Track& track, double time)
{
    const TempoMap& tempo = track.tempo();
    Satellite satellite{.star = track.starAt(time)};
    if (satellite.star > 0 && time <= tempo.timeAt(track.stars()[satellite.star - 1].launch)) {
        --satellite.star;
    }
    const Star& star = track.stars()[satellite.star];
    const double beat = tempo.beatAt(time);
    const auto share = [&](Tick from, Tick to) {
        return time >= tempo.timeAt(to) ? 1.0 : std::clamp((beat - toBeats(from)) / toBeats(to - from), 0.0, 1.0);
    };

    satellite.phaseProgress = share(star.arrive, star.press());
    satellite.progress = star.progressAfter(satellite.phaseProgress);
    satellite.position = star.pointAt(satellite.progress);
    if (star.kind == Kind::Split && time <= tempo.timeAt(star.press() - twinLead)) {
        satellite.twin = star.pointAt(share(star.arrive - twinLead, star.press() - twinLead));
    }

    if (time > tempo.timeAt(star.launch) && satellite.star + 1 < track.stars().size()) {
        const Star& next = track.stars()[satellite.star + 1];
        satellite.phase = Satellite::Phase::Coast;
        satellite.phaseProgress = share(star.launch, next.arrive);
        satellite.position = mix(satellite.position, next.pointAt(0), satellite.phaseProgress);
    } else if (star.kind == Kind::BlackHole && time >= tempo.timeAt(star.press())) {
        satellite.phase = Satellite::Phase::Hold;
        satellite.phaseProgress = share(star.press(), star.launch);
    }
    return satellite;
}

} // namespace playbench::track
