#include "core/track/layout.h"

#include "core/base/wide_loops.h"

#include <algorithm>
#include <numbers>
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

/// From -6 to 5, for a heading that one turn took from that range.
int wrapHeading(int heading)
{
    constexpr unsigned shift = stepsInACircle * 3 / 2;
    return static_cast<int>((static_cast<unsigned>(heading) + shift) % stepsInACircle) - (stepsInACircle / 2);
}

/// For a heading from -7 to 9.
Vec2 directionOf(int heading)
{
    constexpr double h = std::numbers::sqrt3 / 2;
    // Cosines from -300 to 270 degrees; a sine is the cosine three steps earlier.
    static constexpr std::array cosines{0.5, 0.0, -0.5, -h,  -1.0, -h, -0.5, 0.0, 0.5,  h,
                                        1.0, h,   0.5,  0.0, -0.5, -h, -1.0, -h,  -0.5, 0.0};
    const int index = heading + 10;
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

using TurnWeights = std::array<int, turnCount>;

/// None is 0, so that clearance can always come first.
TurnWeights weightsFor(const ChartStar& star, int heading)
{
    if (!star.course) {
        // Only the shortest sweep turns right, so it must be the commonest for the course to hold.
        return {46, 17, 10, 8, 8, 11};
    }
    if (star.phrase != 0) {
        // The sharpest turn that fits makes the cusp between two arches.
        return {1, 1, 10, 1'000, 100'000, 100'000'000};
    }
    TurnWeights weights{100, 100, 60, 80, 500, 1};
    static constexpr std::array byError{1000, 250, 40, 4, 1};
    for (int i = 0; i < turnCount; ++i) {
        weights[i] *=
            byError[std::min<std::size_t>(std::abs(heading + leastTurn + i - *star.course), byError.size() - 1)];
    }
    return weights;
}

} // namespace

inline Layout::Pose Layout::Pose::after(int turn, Ring from, Ring to) const
{
    return {centre + ((radiusOf(from) + radiusOf(to) + ringGap) * directionOf(heading + turn)),
            wrapHeading(heading + turn)};
}

PLAYBENCH_WIDE_LOOPS void Layout::place(std::span<const ChartStar> chart, std::span<Star> stars)
{
    for (std::size_t i = 0; i < stars.size(); ++i) {
        const Upcoming upcoming = chart.subspan(i).first<lookahead>();

        int turn = 0;
        if (upcoming[0].pinnedSweep != 0) {
            turn = pinnedTurn(upcoming[0]);
        } else {
            turn = m_style == LayoutStyle::Classic ? classicTurn(upcoming) : cleanTurn(upcoming);
        }
        stars[i].centre = m_pose.centre;
        stars[i].entryAngle = static_cast<std::int16_t>((m_pose.heading * sweepStep) + 180);
        stars[i].sweep = static_cast<std::int16_t>(straightSweep + (turn * sweepStep));

        m_recent.add(m_pose.centre, upcoming[0].ring);
        m_frontier = std::max(m_frontier, m_pose.centre.x);
        m_pose = m_pose.after(turn, upcoming[0].ring, upcoming[1].ring);
    }
}

inline bool Layout::turnClashes(int turn, Upcoming stars) const
{
    return m_recent.clashWith(m_pose.after(turn, stars[0].ring, stars[1].ring).centre, stars[1].ring);
}

inline int Layout::classicTurn(Upcoming stars) const
{
    // Each try is the next base-6 digit of one draw.
    constexpr unsigned fractionBits = 60;
    std::uint64_t fraction = stars[0].sweepDraw >> (64 - fractionBits);
    unsigned clashing = 0;
    for (int attempt = 1;; ++attempt) {
        fraction = (fraction & ((std::uint64_t{1} << fractionBits) - 1)) * turnCount;
        const auto drawn = static_cast<unsigned>(fraction >> fractionBits);
        const int turn = leastTurn + static_cast<int>(drawn);
        if (attempt == classicTries || ((clashing & (1U << drawn)) == 0 && !turnClashes(turn, stars))) {
            return turn;
        }
        clashing |= 1U << drawn;
    }
}

int Layout::cleanTurn(Upcoming stars) const
{
    TurnWeights weights = weightsFor(stars[0], m_pose.heading);
    std::uint64_t word = stars[0].sweepDraw;
    int total = 0;
    for (int i = 0; i < turnCount; ++i) {
        weights[i] *= keepsCourse(m_pose.heading, leastTurn + i) ? 1 : 0;
        total += weights[i];
    }
    for (; total > 0; word = scramble(word)) {
        int index = 0;
        for (auto draw = static_cast<int>(((word >> 32U) * static_cast<unsigned>(total)) >> 32U);
             draw >= weights[index]; ++index) {
            draw -= weights[index];
        }
        if (leavesAWayOut(leastTurn + index, stars)) {
            return leastTurn + index;
        }
        total -= std::exchange(weights[index], 0);
    }
    return recoveryTurn(stars);
}

/// Whether this turn, and then the quickest way back to the course, is free of clashes. From the frontier on, the
/// course is clear: every earlier star is at a right angle or more from it, which parts even the largest rings. So
/// the first step of this way out is always left for the next star, and the layout never needs to go back.
bool Layout::leavesAWayOut(int turn, Upcoming stars) const
{
    const bool meetsAPin = std::ranges::any_of(stars, [](const ChartStar& star) { return star.pinnedSweep != 0; });
    std::array<Vec2, lookahead> centres;
    Pose pose = m_pose;
    double frontier = m_frontier;
    for (std::size_t i = 1; i < lookahead; ++i) {
        centres[i - 1] = pose.centre;
        frontier = std::max(frontier, pose.centre.x);
        pose = pose.after(turn, stars[i - 1].ring, stars[i].ring);
        if (m_recent.clashWith(pose.centre, stars[i].ring)) {
            return false;
        }
        for (std::size_t j = 0; j + 1 < i; ++j) {
            if (ringsClash(centres[j], stars[j].ring, pose.centre, stars[i].ring)) {
                return false;
            }
        }
        turn = stars[i].pinnedSweep != 0 ? pinnedTurn(stars[i]) : turnTowardsCourse(pose.heading);
        if (!meetsAPin && pose.heading + turn == 0 && pose.centre.x >= frontier) {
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
