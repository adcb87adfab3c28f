#pragma once

#include "core/track/chart.h"

namespace playbench::track {

/// Places stars one at a time. It never goes back, so a star that has been handed out never moves.
class Layout {
public:
    /// The star to place and those after it.
    static constexpr std::size_t lookahead = 6;
    using Upcoming = std::span<const ChartStar, lookahead>;

    Layout(LayoutStyle style, std::uint32_t seed);

    Placement place(Upcoming stars);

private:
    /// A star's centre and the way the satellite travels as it gets there, in steps of 30 degrees from +x.
    struct Pose {
        Vec2 centre{0};
        int heading = 0;

        [[nodiscard]] Pose after(int turn, Ring from, Ring to) const;
    };

    /// The last 16 stars, as arrays that the compiler tests several at a time.
    class RecentStars {
    public:
        RecentStars();
        void add(Vec2 centre, Ring ring);
        [[nodiscard]] bool clashWith(Vec2 centre, Ring ring) const;

    private:
        static constexpr std::size_t capacity = 16;
        std::array<double, capacity> m_x{};
        std::array<double, capacity> m_y{};
        std::array<double, capacity> m_reach{};
        std::size_t m_count = 0;
    };

    [[nodiscard]] bool turnClashes(int turn, Upcoming stars) const;
    int classicTurn(Upcoming stars);
    int cleanTurn(Upcoming stars);
    [[nodiscard]] bool leavesAWayOut(int turn, Upcoming stars) const;
    [[nodiscard]] int recoveryTurn(Upcoming stars) const;

    LayoutStyle m_style;
    Random m_random;
    Pose m_pose;
    RecentStars m_recent;
};

} // namespace playbench::track
