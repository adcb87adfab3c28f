#pragma once

#include "core/track/star.h"

namespace playbench::track {

/// Finds the stars in a part of the plane at a cost that does not depend on the length of the track.
class StarGrid {
public:
    /// The stars must outlive the grid.
    explicit StarGrid(std::span<const Star> stars);

    /// Calls `visit(index)` once for each star whose centre is in the box, until it returns false.
    template <typename Visit> void forEachIn(Vec2 low, Vec2 high, const Visit& visit) const
    {
        const Int2 first = cellOf(max(low, m_low));
        const Int2 last = cellOf(min(high, m_high));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                for (int index = m_firstInBucket[bucketOf({x, y})]; index >= 0; index = m_nextInBucket[index]) {
                    const Vec2 centre = m_stars[index].centre;
                    const bool isInside =
                        centre.x >= low.x && centre.x <= high.x && centre.y >= low.y && centre.y <= high.y;
                    if (isInside && cellOf(centre) == Int2(x, y) && !visit(static_cast<std::size_t>(index))) {
                        return;
                    }
                }
            }
        }
    }

    /// The corners of the box round all centres.
    [[nodiscard]] Vec2 low() const { return m_low; }
    [[nodiscard]] Vec2 high() const { return m_high; }

private:
    static constexpr double cellsPerUnit = 1.0 / 8;

    [[nodiscard]] Int2 cellOf(Vec2 point) const { return {(point - m_low) * cellsPerUnit}; }

    [[nodiscard]] std::size_t bucketOf(Int2 cell) const
    {
        // Cells side by side get buckets side by side, which keeps a walk along the track in the cache.
        return (static_cast<std::uint32_t>(cell.x) + (static_cast<std::uint32_t>(cell.y) * 0x9e3779b1U)) &
               (m_firstInBucket.size() - 1);
    }

    std::span<const Star> m_stars;
    Vec2 m_low{0};
    Vec2 m_high{0};
    std::vector<int> m_firstInBucket;
    std::vector<int> m_nextInBucket;
};

struct Clash {
    std::size_t star = 0;
    std::size_t earlier = 0;
};

/// Each star that clashes with an earlier one, in order.
[[nodiscard]] std::vector<Clash> findClashes(std::span<const Star> stars, const StarGrid& grid);

} // namespace playbench::track
