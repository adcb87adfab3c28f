#include "core/splat/level/borders.h"

namespace playbench::splat {
namespace {

/// In metres: how far a border's one unfolding may miss any of its seams.
constexpr double largestMiss = 0.003;

/// One point of a seam in the planes of both charts.
struct SharedPoint {
    Vec2 own;
    Vec2 beyond;
};

void addBorders(std::vector<const Seam*> seams, std::vector<Border>& borders)
{
    std::vector<SharedPoint> points;
    Bounds2 bounds;
    for (const Seam* seam : seams) {
        points.insert(points.end(), {{seam->edge.from, seam->farEdge.from}, {seam->edge.to, seam->farEdge.to}});
        bounds.add(Bounds2::between(seam->edge.from, seam->edge.to));
    }
    const int axis = bounds.size().x >= bounds.size().y ? 0 : 1;
    const auto [first, last] = std::ranges::minmax(points, {}, [axis](const SharedPoint& p) { return p.own[axis]; });
    Border border{.chord = {first.own, last.own}, .neighbour = seams.front()->neighbour};
    Segment2 farChord{first.beyond, last.beyond};
    double agreement = 0;
    for (const Seam* seam : seams) {
        agreement += glm::dot(seam->edge.along(), border.chord.along());
    }
    if (agreement < 0) {
        std::swap(border.chord.from, border.chord.to);
        std::swap(farChord.from, farChord.to);
    }
    const Motion unfolding =
        farChord.length() > 0 ? unfoldingBetween(border.chord, farChord) : seams.front()->unfolding;
    border.fromNeighbour = unfolding.inverse();
    double miss = 0;
    for (const SharedPoint& point : points) {
        border.width = std::max(border.width, border.chord.distanceTo(point.own));
        miss = std::max(miss, glm::distance(unfolding(point.own), point.beyond));
    }
    if (seams.size() == 1 || (miss <= largestMiss && border.width <= border.chord.length() / 4)) {
        borders.push_back(border);
        return;
    }
    std::ranges::stable_sort(seams, {}, [axis](const Seam* seam) { return seam->edge.at(0.5)[axis]; });
    const auto middle = seams.begin() + (std::ssize(seams) / 2);
    addBorders({seams.begin(), middle}, borders);
    addBorders({middle, seams.end()}, borders);
}

} // namespace

Motion unfoldingBetween(const Segment2& edge, const Segment2& farEdge)
{
    const Vec2 turn = turned(glm::normalize(farEdge.along()), reversed(glm::normalize(edge.along())));
    return {turn, farEdge.at(0.5) - turned(edge.at(0.5), turn)};
}

std::vector<Border> makeBorders(std::span<const Seam> seams)
{
    std::vector<Border> borders;
    for (auto seam = seams.begin(); seam != seams.end();) {
        std::vector<const Seam*> shared;
        for (const int neighbour = seam->neighbour; seam != seams.end() && seam->neighbour == neighbour; ++seam) {
            shared.push_back(&*seam);
        }
        addBorders(std::move(shared), borders);
    }
    return borders;
}

} // namespace playbench::splat
