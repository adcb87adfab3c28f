#include "core/track/track.h"

#include <algorithm>

namespace playbench::track {

Track::Track(const Document& document) : m_chart(document), m_layout(document.layout), m_tempo(document)
{
    const auto count = static_cast<std::size_t>(document.stars);
    m_stars.reserve(count);
    m_hits.reserve(document.specials.sum() > 0 ? 2 * count : count);
    extend(count);
}

void Track::extend(std::size_t moreStars)
{
    // Each stage takes a batch that fits the cache, in a tight loop of its own.
    constexpr std::size_t batchSize = 256;
    while (moreStars > 0) {
        const std::size_t count = std::min(moreStars, batchSize);
        const std::size_t charted = m_upcoming.size();
        m_upcoming.resize(std::max(charted, count + Layout::lookahead));
        m_chart.fill(std::span(m_upcoming).subspan(charted));

        const std::size_t firstStar = m_stars.size();
        m_stars.resize(firstStar + count);
        m_layout.place(m_upcoming, std::span(m_stars).last(count));
        addToTimetable(std::span(m_upcoming).first(count), firstStar);
        m_upcoming.erase(m_upcoming.begin(), m_upcoming.begin() + static_cast<std::ptrdiff_t>(count));
        moreStars -= count;
    }
}

void Track::addToTimetable(std::span<const ChartStar> chart, std::size_t firstStar)
{
    const std::size_t firstHit = m_hits.size();
    m_hits.resize(firstHit + chart.size() +
                  static_cast<std::size_t>(std::ranges::count_if(chart, hasTwoHits, &ChartStar::kind)));

    Hit* hit = &m_hits[firstHit];
    const TempoPoint* tempo = &m_tempo.pointAt(chart.front().arrive);
    const TempoPoint* lastTempo = &m_tempo.points().back();
    auto index = static_cast<int>(firstStar);
    const auto addHit = [&](HitType type, Tick tick) {
        while (tempo != lastTempo && tempo[1].tick <= tick) {
            ++tempo;
        }
        *hit++ = {index, type, tick, tempo->timeAt(tick)};
    };
    for (const ChartStar& charted : chart) {
        Star& star = m_stars[index];
        star.ring = charted.ring;
        star.kind = charted.kind;
        star.origin = charted.origin;
        star.phrase = charted.phrase;
        star.isPinned = charted.pinnedSweep != 0;
        star.arrive = charted.arrive;
        star.launch = star.press() + charted.hold;
        if (star.kind == Kind::Split) {
            addHit(HitType::Tap, star.press() - twinLead);
        } else if (star.kind == Kind::BlackHole) {
            addHit(HitType::Press, star.press());
        }
        addHit(star.kind == Kind::BlackHole ? HitType::Release : HitType::Tap, star.launch);
        ++index;
    }
}

std::size_t Track::starAt(double time) const
{
    const auto arrival = [this](const Star& star) { return m_tempo.timeAt(star.arrive); };
    const auto later = std::ranges::upper_bound(m_stars.begin() + 1, m_stars.end(), time, {}, arrival);
    return static_cast<std::size_t>(later - m_stars.begin()) - 1;
}

} // namespace playbench::track
