#pragma once

#include "core/track/star.h"

#include <bit>

namespace playbench::track {

/// The stars that the next one is compared with: the last 16.
class RecentStars {
public:
    RecentStars() { m_x.fill(farFromAnyStar); }

    void add(Vec2 centre, Ring ring)
    {
        const std::size_t slot = m_count++ % capacity;
        m_x[slot] = centre.x;
        m_y[slot] = centre.y;
        m_reach[slot] = radiusOf(ring) + clearance;
        // The star being left is one of the 16. It is a gap away from any next star, so it needs no slot.
        m_x[m_count % capacity] = farFromAnyStar;
    }

    [[nodiscard]] bool clashWith(Vec2 centre, Ring ring) const
    {
        // Gathering sign bits needs no branch, so the compiler does several stars at a time.
        const double radius = radiusOf(ring);
        std::int64_t signs = 0;
        for (std::size_t i = 0; i < capacity; ++i) {
            const double dx = m_x[i] - centre.x;
            const double dy = m_y[i] - centre.y;
            const double reach = m_reach[i] + radius;
            signs |= std::bit_cast<std::int64_t>((dx * dx) + (dy * dy) - (reach * reach));
        }
        return signs < 0;
    }

private:
    static constexpr std::size_t capacity = 16;
    static constexpr double farFromAnyStar = 1e100;

    std::array<double, capacity> m_x{};
    std::array<double, capacity> m_y{};
    std::array<double, capacity> m_reach{};
    std::size_t m_count = 0;
};

} // namespace playbench::track
