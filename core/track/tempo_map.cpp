#include "core/track/tempo_map.h"

#include "core/track/chart.h"

#include <algorithm>

namespace playbench::track {
namespace {

constexpr int starsBetweenSpeedUps = 32;
constexpr double speedUp = 1.05;
constexpr double fastestEndlessBpm = 300;

/// A written tempo, or with no `bpm` an endless track's speed-up.
struct TempoEvent {
    Tick tick = 0;
    std::optional<double> bpm;
};

std::vector<TempoEvent> tempoEvents(const Document& document)
{
    std::vector<TempoEvent> events;
    double slowest = document.bpm;
    for (const TempoChange& change : document.tempoChanges) {
        events.push_back({toTicks(change.beat), change.bpm});
        slowest = std::min(slowest, change.bpm);
    }
    if (document.endless) {
        ChartSource chart(document);
        for (; slowest < fastestEndlessBpm; slowest *= speedUp) {
            std::array<ChartStar, starsBetweenSpeedUps> stars;
            chart.fill(stars);
            events.push_back({stars.back().end()});
        }
    }
    std::ranges::stable_sort(events, {}, &TempoEvent::tick);
    return events;
}

} // namespace

TempoMap::TempoMap(const Document& document)
{
    const std::vector<TempoEvent> events = tempoEvents(document);
    const bool changesBeforeBeatZero = !events.empty() && events.front().tick < 0;
    add(changesBeforeBeatZero ? toTicks(document.startBeat) : 0, document.bpm);

    double written = document.bpm;
    double factor = 1;
    for (const TempoEvent& event : events) {
        written = event.bpm.value_or(written);
        factor *= event.bpm ? 1 : speedUp;
        add(event.tick, std::max(written, std::min(written * factor, fastestEndlessBpm)));
    }
    fixTimes(document.offset);
}

void TempoMap::add(Tick tick, double bpm)
{
    if (!m_points.empty() && m_points.back().tick == tick) {
        m_points.pop_back();
    }
    if (m_points.empty() || m_points.back().bpm != bpm) {
        m_points.push_back({.tick = tick, .bpm = bpm});
    }
}

void TempoMap::fixTimes(double offset)
{
    for (std::size_t i = 1; i < m_points.size(); ++i) {
        m_points[i].time = m_points[i - 1].timeAt(m_points[i].tick);
    }
    const double shift = offset - timeAt(0);
    for (TempoPoint& point : m_points) {
        point.time += shift;
    }
}

const TempoPoint& TempoMap::pointAt(Tick tick) const
{
    return *(std::ranges::upper_bound(m_points.begin() + 1, m_points.end(), tick, {}, &TempoPoint::tick) - 1);
}

const TempoPoint& TempoMap::pointAtTime(double time) const
{
    return *(std::ranges::upper_bound(m_points.begin() + 1, m_points.end(), time, {}, &TempoPoint::time) - 1);
}

double TempoMap::beatAt(double time) const
{
    const TempoPoint& point = pointAtTime(time);
    return toBeats(point.tick) + ((time - point.time) * point.bpm / 60);
}

} // namespace playbench::track
