#include "core/track/layout.h"

#include "core/track/streams.h"

#include <algorithm>
#include <bit>
#include <tuple>
#include <utility>

// A sweep of 180 degrees carries straight on, so the six sweeps are turns of -1 to 4 steps of 30 degrees.
namespace playbench::track {
namespace {

constexpr int straightSweep = 180;
constexpr int leastTurn = (shortestSweep - straightSweep) / sweepStep;
constexpr int mostTurn = (longestSweep - straightSweep) / sweepStep;
constexpr int turnCount = mostTurn - leastTurn + 1;
constexpr int stepsInACircle = 360 / sweepStep;
constexpr int rightAngle = stepsInACircle / 4;
constexpr int classicTries = 10;

int pinnedTurn(const ChartStar& star)
{
    return (star.pinnedSweep - straightSweep) / sweepStep;
}

/// From -5 to 6, for a heading that one turn took from that range.
int wrapHeading(int heading)
{
    if (heading > stepsInACircle / 2) {
        return heading - stepsInACircle;
    }
    return heading == -stepsInACircle / 2 ? -heading : heading;
}

Vec2 directionOf(int heading)
{
    constexpr double h = 0.8660254037844386; // cos 30 degrees
    // Cosines from -240 to 180 degrees; a sine is the cosine three steps earlier.
    static constexpr std::array cosines{-0.5, -h, -1.0, -h, -0.5, 0.0, 0.5, h, 1.0, h, 0.5, 0.0, -0.5, -h, -1.0};
    const int index = heading + 8;
    return {cosines[static_cast<std::size_t>(index)], cosines[static_cast<std::size_t>(index - rightAngle)]};
}

int turnTowardsCourse(int heading)
{
    return std::clamp(-heading, leastTurn, mostTurn);
}

/// The clean layout never heads against +x, nor straight across it twice running. Any eight stars thus advance
/// further than two rings reach, and only recent stars can clash.
bool keepsCourse(int heading, int turn)
{
    const int next = std::abs(heading + turn);
    return next < rightAngle || (next == rightAngle && turn != 0);
}

} // namespace

Layout::Pose Layout::Pose::after(int turn, Ring from, Ring to) const
{
    const int next = wrapHeading(heading + turn);
    return {centre + ((radiusOf(from) + radiusOf(to) + ringGap) * directionOf(next)), next};
}

Layout::RecentStars::RecentStars()
{
    constexpr double farFromAnyStar = 1e100;
    m_x.fill(farFromAnyStar);
}

void Layout::RecentStars::add(Vec2 centre, Ring ring)
{
    const std::size_t slot = m_count++ % capacity;
    m_x[slot] = centre.x;
    m_y[slot] = centre.y;
    m_reach[slot] = radiusOf(ring) + clearance;
}

bool Layout::RecentStars::clashWith(Vec2 centre, Ring ring) const
{
    // Gathering sign bits needs no branch, which lets the loop be vectorised.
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

Layout::Layout(LayoutStyle style, std::uint32_t seed) : m_style(style), m_random(seed, SweepStream) {}

Placement Layout::place(Upcoming stars)
{
    m_recent.add(m_pose.centre, stars[0].ring);
    int turn = pinnedTurn(stars[0]);
    if (stars[0].pinnedSweep == 0) {
        turn = m_style == LayoutStyle::Classic ? classicTurn(stars) : cleanTurn(stars);
    }
    const Placement placement{m_pose.centre, static_cast<std::int16_t>(((m_pose.heading * sweepStep) + 180) % 360),
                              static_cast<std::int16_t>(straightSweep + (turn * sweepStep))};
    m_pose = m_pose.after(turn, stars[0].ring, stars[1].ring);
    return placement;
}

bool Layout::turnClashes(int turn, Upcoming stars) const
{
    return m_recent.clashWith(m_pose.after(turn, stars[0].ring, stars[1].ring).centre, stars[1].ring);
}

int Layout::classicTurn(Upcoming stars)
{
    unsigned clashing = 0;
    for (int attempt = 1;; ++attempt) {
        const int drawn = m_random.below(turnCount);
        const unsigned bit = 1U << static_cast<unsigned>(drawn);
        if (attempt == classicTries || ((clashing & bit) == 0 && !turnClashes(leastTurn + drawn, stars))) {
            return leastTurn + drawn;
        }
        clashing |= bit;
    }
}

int Layout::cleanTurn(Upcoming stars)
{
    // Only the shortest sweep turns right, so it must be the commonest for the course to hold.
    std::array<int, turnCount> weights{46, 17, 10, 8, 8, 11};
    int total = 0;
    for (int i = 0; i < turnCount; ++i) {
        weights[i] *= keepsCourse(m_pose.heading, leastTurn + i) ? 1 : 0;
        total += weights[i];
    }
    while (total > 0) {
        int index = 0;
        for (int draw = m_random.below(total); draw >= weights[index]; ++index) {
            draw -= weights[index];
        }
        if (leavesAWayOut(leastTurn + index, stars)) {
            return leastTurn + index;
        }
        total -= std::exchange(weights[index], 0);
    }
    return recoveryTurn(stars);
}

/// Whether this turn, and then the quickest way back to the course, is free of clashes. Along the course all is
/// clear: every earlier star is at a right angle or more from it, which parts even the largest rings. So the first
/// step of that way out is always left for the next star, and the layout never needs to go back.
bool Layout::leavesAWayOut(int turn, Upcoming stars) const
{
    const bool meetsAPin = std::ranges::any_of(stars, [](const ChartStar& star) { return star.pinnedSweep != 0; });
    std::array<Pose, lookahead> poses{m_pose};
    for (std::size_t i = 1; i < lookahead; ++i) {
        poses[i] = poses[i - 1].after(turn, stars[i - 1].ring, stars[i].ring);
        if (m_recent.clashWith(poses[i].centre, stars[i].ring)) {
            return false;
        }
        for (std::size_t j = 1; j + 1 < i; ++j) {
            if (ringsClash(poses[j].centre, stars[j].ring, poses[i].centre, stars[i].ring)) {
                return false;
            }
        }
        turn = stars[i].pinnedSweep != 0 ? pinnedTurn(stars[i]) : turnTowardsCourse(poses[i].heading);
        if (!meetsAPin && poses[i].heading + turn == 0) {
            break;
        }
    }
    return true;
}

/// Only pinned sweeps lead here: they have turned the track off its course or left no safe way.
int Layout::recoveryTurn(Upcoming stars) const
{
    const auto cost = [&](int turn) {
        return std::tuple(!leavesAWayOut(turn, stars), turnClashes(turn, stars),
                          std::abs(wrapHeading(m_pose.heading + turn)));
    };
    int best = leastTurn;
    for (int turn = leastTurn + 1; turn <= mostTurn; ++turn) {
        best = cost(turn) < cost(best) ? turn : best;
    }
    return best;
}

} // namespace playbench::track
