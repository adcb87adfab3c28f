#include "core/track/chart.h"

#include "core/track/streams.h"

#include <algorithm>

namespace playbench::track {
namespace {

constexpr int plainOpeningStars = 3;
constexpr double firstEndlessSmallShare = 0.25;
constexpr double lastEndlessSmallShare = 0.55;

/// How many of the running totals the draw has passed.
template <std::size_t Count> std::size_t pick(const std::array<double, Count>& totals, double draw)
{
    std::size_t passed = 0;
    for (const double total : totals) {
        passed += draw >= total ? 1 : 0;
    }
    return passed;
}

} // namespace

ChartSource::ChartSource(const Document& document)
    : m_document(document),
      m_rings(document.playedSeed(), RingStream),
      m_kinds(document.playedSeed(), KindStream),
      m_odds(oddsAt(0)),
      m_hold(toTicks(document.holdBeats)),
      m_editsLastFirst(document.edits.begin(), document.edits.end())
{
    std::ranges::stable_sort(m_editsLastFirst, {}, &StarEdit::star);
    std::ranges::reverse(m_editsLastFirst);
}

ChartSource::Odds ChartSource::oddsAt(int index) const
{
    const RingWeights& rings = m_document.rings;
    const SpecialChances& specials = m_document.specials;
    const double larger = rings.medium + rings.large;
    double smallShare = rings.small / (rings.small + larger);
    double scale = 1;
    if (m_document.endless) {
        const double ramp = static_cast<double>(index) / m_document.rampStars;
        smallShare = firstEndlessSmallShare + ((lastEndlessSmallShare - firstEndlessSmallShare) * ramp);
        scale = specials.sum() * (1 + ramp) > 1 ? 1 / specials.sum() : 1 + ramp;
    }
    const double largeShare = larger > 0 ? (1 - smallShare) * rings.large / larger : 0;
    return {{smallShare, 1 - largeShare},
            {scale * specials.gravity, scale * (specials.gravity + specials.split), scale * specials.sum()}};
}

inline void ChartSource::draw(ChartStar& star)
{
    static constexpr std::array kindsByOdds{Kind::Gravity, Kind::Split, Kind::BlackHole, Kind::Normal};
    star.ring = static_cast<Ring>(pick(m_odds.rings, m_rings.unit()));
    if (m_odds.specials.back() == 0) {
        return;
    }
    const Kind drawn = kindsByOdds[pick(m_odds.specials, m_kinds.unit())];
    star.kind = star.id < plainOpeningStars ? Kind::Normal : drawn;

    // Half a beat leaves no time to read a twin or to start a hold.
    if (star.kind == Kind::Split && star.ring == Ring::Small) {
        star.kind = Kind::Normal;
    } else if (star.kind == Kind::BlackHole && star.ring == Ring::Small) {
        star.ring = Ring::Medium;
    }
}

void ChartSource::fill(std::span<ChartStar> stars)
{
    for (ChartStar& star : stars) {
        if (m_document.endless && m_index <= m_document.rampStars) {
            m_odds = oddsAt(m_index);
        }
        star = {.id = m_index++};
        draw(star);
        if (!m_editsLastFirst.empty() && m_editsLastFirst.back().star == star.id) {
            applyEdit(star);
        }
        star.hold = star.kind == Kind::BlackHole ? m_hold : 0;
    }
}

void ChartSource::applyEdit(ChartStar& star)
{
    StarEdit edit;
    while (!m_editsLastFirst.empty() && m_editsLastFirst.back().star == star.id) {
        edit = m_editsLastFirst.back();
        m_editsLastFirst.pop_back();
    }
    star.ring = edit.ring.value_or(star.ring);
    star.kind = edit.kind.value_or(star.kind);
    star.pinnedSweep = static_cast<std::int16_t>(edit.sweep.value_or(0));
    star.rest = toTicks(edit.rest);

    // When the two disagree, the one that the designer chose stays.
    if (star.ring == Ring::Small && (star.kind == Kind::Split || star.kind == Kind::BlackHole)) {
        if (edit.ring) {
            star.kind = Kind::Normal;
        } else {
            star.ring = Ring::Medium;
        }
    }
}

} // namespace playbench::track
