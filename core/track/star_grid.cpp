#include "core/track/star_grid.h"

#include <bit>

namespace playbench::track {

StarGrid::StarGrid(std::span<const Star> stars)
    : m_stars(stars), m_firstInBucket(std::bit_ceil(stars.size()), -1), m_nextInBucket(stars.size())
{
    for (const Star& star : stars) {
        m_low = min(m_low, star.centre);
        m_high = max(m_high, star.centre);
    }
    // Filled backwards, so that a bucket lists early stars first and a search for an earlier star ends soon.
    for (std::size_t index = stars.size(); index-- > 0;) {
        int& first = m_firstInBucket[bucketOf(cellOf(stars[index].centre))];
        m_nextInBucket[index] = first;
        first = static_cast<int>(index);
    }
}

std::vector<Clash> findClashes(std::span<const Star> stars, const StarGrid& grid)
{
    std::vector<Clash> clashes;
    for (std::size_t index = 0; index < stars.size(); ++index) {
        const Star& star = stars[index];
        const double reach = star.radius() + clearance + radiusOf(Ring::Large);
        grid.forEachIn(star.centre - reach, star.centre + reach, [&](std::size_t other) {
            const bool clashesWithEarlier =
                other < index && ringsClash(stars[other].centre, stars[other].ring, star.centre, star.ring);
            if (clashesWithEarlier) {
                clashes.push_back({index, other});
            }
            return !clashesWithEarlier;
        });
    }
    return clashes;
}

} // namespace playbench::track
