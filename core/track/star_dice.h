#pragma once

#include "core/track/chart_star.h"
#include "core/track/streams.h"
#include "core/track/track_document.h"

namespace playbench::track {

/// What a seed gives for each star id.
class StarDice {
public:
    StarDice(const Document& document, std::uint32_t seed)
        : m_rings(seed, RingStream),
          m_kinds(seed, KindStream),
          m_sweeps(seed, SweepStream),
          m_hold(toTicks(document.holdBeats))
    {
        rampTo(document, 0);
    }

    /// Sets the odds that an endless track has after so many stars.
    void rampTo(const Document& document, std::int64_t stars);

    /// Sets the ring, the kind, the hold and the sweep's draw from the id.
    void roll(ChartStar& star) const
    {
        constexpr int plainOpeningStars = 3;
        static constexpr std::array kindsByOdds{Kind::Gravity, Kind::Split, Kind::BlackHole, Kind::Normal};
        star.sweepDraw = m_sweeps.word(star.id);
        star.ring = static_cast<Ring>(pick(m_ringOdds, m_rings.unit(star.id)));
        if (m_specialOdds.back() == 0 || star.id < plainOpeningStars) {
            return;
        }
        star.kind = kindsByOdds[pick(m_specialOdds, m_kinds.unit(star.id))];
        if (star.kind == Kind::Split && star.ring == Ring::Small) {
            star.kind = Kind::Normal;
        } else if (star.kind == Kind::BlackHole) {
            star.ring = std::max(star.ring, Ring::Medium);
            star.hold = m_hold;
        }
    }

private:
    /// How many of the running totals the draw has passed.
    template <std::size_t Count> static std::size_t pick(const std::array<double, Count>& totals, double draw)
    {
        std::size_t passed = 0;
        for (const double total : totals) {
            passed += draw >= total ? 1 : 0;
        }
        return passed;
    }

    NumberedWords m_rings;
    NumberedWords m_kinds;
    NumberedWords m_sweeps;
    Tick m_hold;
    std::array<double, 2> m_ringOdds{};
    std::array<double, 3> m_specialOdds{};
};

} // namespace playbench::track
