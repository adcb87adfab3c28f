#include "core/track/track.h"

#include <algorithm>

namespace playbench::track {

Track::Track(const Document& document)
    : m_chart(document),
      m_layout(document.layout, document.playedSeed()),
      m_tempo(document),
      m_nextArrival(toTicks(document.startBeat))
{
    const auto count = static_cast<std::size_t>(document.stars);
    m_stars.reserve(count);
    m_hits.reserve(document.specials.sum() > 0 ? 2 * count : count);
    extend(count);
}

void Track::extend(std::size_t moreStars)
{
    constexpr std::size_t batchSize = 256;
    while (moreStars > 0) {
        const std::size_t count = std::min(moreStars, batchSize);
        while (m_upcoming.size() < count + Layout::lookahead) {
            m_upcoming.push_back(m_chart.next());
        }
        for (std::size_t i = 0; i < count; ++i) {
            const ChartStar& charted = m_upcoming[i];
            const Tick launch = m_nextArrival + orbitTicksOf(charted.ring) + charted.hold;
            m_stars.push_back({m_layout.place(Layout::Upcoming(&charted, Layout::lookahead)), charted.ring,
                               charted.kind, m_nextArrival, launch});
            addHits(m_stars.back());
            m_nextArrival += charted.length();
        }
        m_upcoming.erase(m_upcoming.begin(), m_upcoming.begin() + static_cast<std::ptrdiff_t>(count));
        moreStars -= count;
    }
}

void Track::addHits(const Star& star)
{
    const auto add = [this](HitType type, Tick tick) {
        m_hits.push_back({static_cast<int>(m_stars.size()) - 1, type, tick, m_tempo.timeAt(tick)});
    };
    if (star.kind == Kind::BlackHole) {
        add(HitType::Press, star.press());
        add(HitType::Release, star.launch);
        return;
    }
    if (star.kind == Kind::Split) {
        add(HitType::Tap, star.press() - twinLead);
    }
    add(HitType::Tap, star.press());
}

std::size_t Track::starAt(double time) const
{
    const auto arrival = [this](const Star& star) { return m_tempo.timeAt(star.arrive); };
    const auto later = std::ranges::upper_bound(m_stars.begin() + 1, m_stars.end(), time, {}, arrival);
    return static_cast<std::size_t>(later - m_stars.begin()) - 1;
}

} // namespace playbench::track
