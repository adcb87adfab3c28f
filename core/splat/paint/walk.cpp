#include "core/splat/paint/walk.h"

#include "core/base/wide_loops.h"

namespace playbench::splat {
namespace {

/// Ends a walk that circles a tiny object for ever.
constexpr int mostCrossings = 4096;

struct Exit {
    const Seam* seam = nullptr;
    double distance = 0;
    double share = 0;
};

Exit firstExit(const Chart& chart, Vec2 from, Vec2 heading, double distance)
{
    Exit exit{.distance = distance};
    chart.seamSieve.alongRay(from, heading, exit.distance, [&](int index) {
        const Seam& seam = chart.seams[index];
        // How far the seam's ends are to the right of the walk. Seams overlap a little, so that no walk slips between.
        constexpr double overlap = 1e-7;
        const double first = cross(seam.edge.from - from, heading);
        const double last = cross(seam.edge.to - from, heading);
        if (std::max(-first, last) > overlap || first <= last) {
            return;
        }
        const double ahead = cross(seam.edge.from - from, seam.edge.along()) / (first - last);
        const double share = first / (first - last);
        const double beyond = std::max({-share, share - 1, 0.0});
        if (ahead >= -1e-9 && ahead < exit.distance &&
            beyond * beyond * glm::dot(seam.edge.along(), seam.edge.along()) <= overlap * overlap) {
            exit = {&seam, ahead, share};
        }
    });
    return exit;
}

/// A point just to one side of an edge, and clear of its ends.
Vec2 besideEdge(const Segment2& edge, double share, double toTheLeft)
{
    const double inverseLength = 1 / edge.length();
    const double margin = std::min(0.5, 1e-5 * inverseLength);
    return edge.at(std::clamp(share, margin, 1 - margin)) + (perpendicular(edge.along()) * (toTheLeft * inverseLength));
}

} // namespace

PLAYBENCH_WIDE_LOOPS WalkEnd walk(const Level& level, Spot start, Vec2 heading, double distance,
                                  std::vector<Vec3>* crossings)
{
    constexpr double step = 1e-7;
    Spot spot = start;
    bool metCrease = false;
    for (int crossing = 0; crossing < mostCrossings; ++crossing) {
        const Exit exit = firstExit(level.charts()[spot.chart], spot.at, heading, distance);
        if (exit.seam == nullptr) {
            return {{spot.chart, spot.at + (heading * distance)}, heading, 0, metCrease};
        }
        distance -= exit.distance;
        if (crossings != nullptr) {
            crossings->push_back(exit.seam->edgeInSpace.at(exit.share));
        }
        if (exit.seam->neighbour < 0) {
            return {{spot.chart, besideEdge(exit.seam->edge, exit.share, step)}, heading, distance, true};
        }
        spot = {exit.seam->neighbour, besideEdge(exit.seam->farEdge, exit.share, -step)};
        heading = turned(heading, exit.seam->unfolding.turn);
        metCrease = metCrease || !exit.seam->isSmooth;
    }
    return {spot, heading, distance, true};
}

} // namespace playbench::splat
