#include "core/track/star_dice.h"

#include <algorithm>

namespace playbench::track {

void StarDice::rampTo(const Document& document, std::int64_t stars)
{
    constexpr double firstEndlessSmallShare = 0.25;
    constexpr double lastEndlessSmallShare = 0.55;
    const RingWeights& rings = document.rings;
    const SpecialChances& specials = document.specials;
    const double larger = rings.medium + rings.large;
    double smallShare = rings.small / (rings.small + larger);
    double scale = 1;
    if (document.endless) {
        const double ramp = std::clamp(static_cast<double>(stars) / document.rampStars, 0.0, 1.0);
        smallShare = firstEndlessSmallShare + ((lastEndlessSmallShare - firstEndlessSmallShare) * ramp);
        scale = specials.sum() * (1 + ramp) > 1 ? 1 / specials.sum() : 1 + ramp;
    }
    const double largeShare = larger > 0 ? (1 - smallShare) * rings.large / larger : 0;
    m_ringOdds = {smallShare, 1 - largeShare};
    m_specialOdds = {scale * specials.gravity, scale * (specials.gravity + specials.split), scale * specials.sum()};
}

} // namespace playbench::track
