#pragma once

#include "core/track/chart.h"
#include "core/track/recent_stars.h"

namespace playbench::track {

/// Places stars one at a time. It never goes back, so a star that has been handed out never moves.
class Layout {
public:
    /// How many stars of the chart one choice looks at.
    static constexpr std::size_t lookahead = 12;

    explicit Layout(LayoutStyle style) : m_style(style) {}

    /// Sets the centres and angles of the next stars. Their chart must go on for `lookahead` stars more.
    void place(std::span<const ChartStar> chart, std::span<Star> stars);

private:
    /// The star to place and those after it.
    using Upcoming = std::span<const ChartStar, lookahead>;

    /// A star's centre and the way the satellite travels as it gets there, in steps of 30 degrees from +x.
    struct Pose {
        Vec2 centre{0};
        int heading = 0;

        [[nodiscard]] Pose after(int turn, Ring from, Ring to) const;
    };

    [[nodiscard]] bool turnClashes(int turn, Upcoming stars) const;
    [[nodiscard]] int classicTurn(Upcoming stars) const;
    [[nodiscard]] int cleanTurn(Upcoming stars) const;
    [[nodiscard]] bool leavesAWayOut(int turn, Upcoming stars) const;
    [[nodiscard]] int recoveryTurn(Upcoming stars) const;

    LayoutStyle m_style;
    Pose m_pose;
    double m_frontier = 0; ///< The greatest x so far.
    RecentStars m_recent;
};

} // namespace playbench::track
