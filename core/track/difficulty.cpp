#include "core/track/difficulty.h"

#include "core/base/exact_math.h"

#include <algorithm>

namespace playbench::track {

void DifficultyMeter::advance(const Track& track)
{
    constexpr double memorySeconds = 2;
    const Star& star = track.stars()[m_stars];
    const double hits = hasTwoHits(star.kind) ? 2 : 1;
    const bool changesRing = m_stars > 0 && star.ring != track.stars()[m_stars - 1].ring;
    const double effort = hits + (changesRing ? 0.5 : 0) + (star.kind != Kind::Normal ? 0.5 : 0) +
                          (star.press() % ticksPerBeat != 0 ? 0.25 : 0);

    const double since = m_stars > 0 ? m_time : track.startTime();
    m_time = track.tempo().timeAt(star.launch);
    // A running average that needs no exponential: steady effort E every T seconds settles at E / T.
    const double span = memorySeconds + m_time - since;
    m_difficulty = ((memorySeconds * m_difficulty) + effort) / span;
    m_density = ((memorySeconds * m_density) + hits) / span;
    m_sum += m_difficulty;
    m_peak = std::max(m_peak, m_difficulty);
    ++m_stars;
}

std::vector<Spike> findSpikes(const Track& track, std::size_t starCount)
{
    constexpr double spikeRatio = 2;
    constexpr double calmRatio = 1.5;
    // The meter starts from nothing, which drags down the average of a handful of stars.
    constexpr std::size_t fewestStars = 16;
    DifficultyMeter whole;
    for (std::size_t i = 0; i < starCount; ++i) {
        whole.advance(track);
    }
    if (starCount < fewestStars || whole.peak() < spikeRatio * whole.mean()) {
        return {};
    }

    std::vector<Spike> spikes;
    bool isInSpike = false;
    DifficultyMeter meter;
    for (std::size_t i = 0; i < starCount; ++i) {
        meter.advance(track);
        const double ratio = meter.difficulty() / whole.mean();
        if (!isInSpike && ratio >= spikeRatio) {
            spikes.push_back({i, ratio, i, i});
        } else if (ratio >= spikeRatio) {
            Spike& spike = spikes.back();
            spike.last = i;
            if (ratio > spike.ratio) {
                spike.star = i;
                spike.ratio = ratio;
            }
        }
        isInSpike = ratio >= (isInSpike ? calmRatio : spikeRatio);
    }
    return spikes;
}

double orbitSpeed(const Track& track, std::size_t star)
{
    const Star& found = track.stars()[star];
    return found.radius() * exact::toRadians(found.sweep) /
           (track.tempo().timeAt(found.press()) - track.arrivalTime(star));
}

} // namespace playbench::track
