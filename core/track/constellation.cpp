#include "core/track/constellation.h"

namespace playbench::track {

std::shared_ptr<const Constellation> Constellation::grownAheadOf(double time) const
{
    constexpr int starsAhead = 48;
    if (!document.endless || document.stars >= maxStars || track.starAt(time) + starsAhead <= track.stars().size()) {
        return nullptr;
    }
    Document longer = document;
    longer.stars = std::min(maxStars, longer.stars + (longer.stars / 4) + (2 * starsAhead));
    const auto grown = std::make_shared<const Constellation>(longer);
    const auto further = grown->grownAheadOf(time);
    return further ? further : grown;
}

} // namespace playbench::track
