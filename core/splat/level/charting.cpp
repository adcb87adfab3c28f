#include "core/splat/level/charting.h"

#include "core/base/exact_math.h"
#include "core/splat/level/borders.h"

#include <tuple>

namespace playbench::splat {
namespace {

constexpr double coplanar = 1 - 1e-10;
/// Keeps a gentle spiral from lying over itself in one chart.
constexpr double deepestChart = 0.5;

bool belongsWith(const Facet& seed, const Facet& facet, double leastAlignment)
{
    const double alignment = glm::dot(seed.normal, facet.normal);
    const double depth = std::abs(glm::dot(middleOf(facet.corners) - seed.corners[0], seed.normal));
    if (facet.shell != seed.shell) {
        return alignment >= coplanar && depth <= touchingDistance;
    }
    return alignment >= leastAlignment && depth <= deepestChart;
}

Chart growChart(int index, int seed, std::vector<Facet>& facets, const Joints& joints, double leastAlignment)
{
    Chart chart{.normal = facets[seed].normal, .facets = {seed}};
    facets[seed].chart = index;
    for (std::size_t next = 0; next < chart.facets.size(); ++next) {
        for (const Joint& joint : joints.of(chart.facets[next])) {
            if (joint.neighbour >= 0 && facets[joint.neighbour].chart < 0 &&
                belongsWith(facets[seed], facets[joint.neighbour], leastAlignment)) {
                facets[joint.neighbour].chart = index;
                chart.facets.push_back(joint.neighbour);
            }
        }
    }
    return chart;
}

void chooseAxes(Chart& chart, const std::vector<Facet>& facets)
{
    Vec3 sum(0);
    for (const int index : chart.facets) {
        sum += facets[index].normal * areaOf(facets[index].corners);
        chart.isCurved = chart.isCurved || glm::dot(facets[index].normal, chart.normal) < coplanar;
    }
    if (chart.isCurved) {
        chart.normal = glm::normalize(sum);
    }
    constexpr double level = 0.999;
    const bool isLevel = std::abs(chart.normal.y) > level;
    chart.across = glm::normalize(isLevel ? Vec3(1, 0, 0) - (chart.normal * chart.normal.x)
                                          : glm::cross(Vec3(0, 1, 0), chart.normal));
    chart.up = glm::cross(chart.normal, chart.across);
}

void fitPlane(Chart& chart, const std::vector<Facet>& facets)
{
    chooseAxes(chart, facets);
    chart.origin = facets[chart.facets[0]].corners[0];
    double projectedArea = 0;
    Bounds2 bounds;
    for (const int index : chart.facets) {
        const Facet& facet = facets[index];
        const double area = areaOf(facet.corners);
        chart.area += area;
        projectedArea += area * glm::dot(facet.normal, chart.normal);
        for (const Vec3& corner : facet.corners) {
            bounds.add(chart.flatten(corner));
        }
    }
    chart.origin = chart.lift(bounds.low);
    chart.stretch = chart.isCurved && projectedArea > 0 ? std::sqrt(chart.area / projectedArea) : 1;
    chart.extent = bounds.size() * chart.stretch;
}

Segment2 flattened(const Segment3& edge, const Chart& chart)
{
    return {chart.flatten(edge.from), chart.flatten(edge.to)};
}

bool continues(const Segment2& first, const Segment2& second)
{
    constexpr double straight = 1e-9;
    return glm::distance(first.to, second.from) <= 3 * touchingDistance &&
           glm::dot(first.along(), second.along()) > 0 && std::abs(leftOf(first).depthOf(second.to)) <= straight;
}

/// Cutting leaves one edge in many pieces, and each would cost ink a beam of its own.
std::vector<Seam> mergedSeams(std::vector<Seam> seams)
{
    const auto line = [](const Seam& seam) {
        constexpr double grid = 1e6;
        const HalfPlane side = leftOf(seam.edge);
        const Vec3 rounded = glm::floor((Vec3(side.normal, side.offset) * grid) + 0.5);
        return std::tuple(seam.neighbour, rounded.x, rounded.y, rounded.z, cross(seam.edge.from, side.normal));
    };
    std::ranges::stable_sort(seams, {}, line);
    std::vector<Seam> merged;
    for (const Seam& seam : seams) {
        Seam* last = merged.empty() ? nullptr : &merged.back();
        if (last != nullptr && last->neighbour == seam.neighbour && last->isSmooth == seam.isSmooth &&
            continues(last->edge, seam.edge) && continues(last->farEdge, seam.farEdge)) {
            last->edge.to = seam.edge.to;
            last->edgeInSpace.to = seam.edgeInSpace.to;
            last->farEdge.to = seam.farEdge.to;
        } else {
            merged.push_back(seam);
        }
    }
    return merged;
}

void finishSeams(Chart& chart, const std::vector<Chart>& charts)
{
    chart.seams = mergedSeams(std::move(chart.seams));
    const std::span<const Seam> smooth =
        std::ranges::stable_partition(chart.seams, std::logical_not(), &Seam::isSmooth);
    std::vector<SegmentSieve::Item> items;
    std::vector<Bounds2> creases;
    for (Seam& seam : chart.seams) {
        seam.unfolding = unfoldingBetween(seam.edge, seam.farEdge);
        items.push_back({seam.edge, touchingDistance});
        if (!seam.isSmooth) {
            creases.push_back(Bounds2::between(seam.edge.from, seam.edge.to).grown(touchingDistance));
        }
    }
    chart.seamSieve = SegmentSieve(items);
    chart.creaseTree = BoxTree<Vec2>(creases);

    chart.borders = makeBorders(smooth);
    items.clear();
    for (Border& border : chart.borders) {
        border.neighbourMiddle = border.fromNeighbour(charts[border.neighbour].extent / 2.0);
        items.push_back({border.chord, border.width});
    }
    chart.borderSieve = SegmentSieve(items);
}

/// For each shell, the cosine of the sharpest bend that is part of a curve. A sculpted model has stray sharp bends
/// among its gentle ones. As creases they would each split the ink's way, at great cost, and shade what they do not
/// hide.
std::vector<double> leastSmoothnessOfShells(const std::vector<Facet>& facets, const Joints& joints, double creaseAngle)
{
    constexpr double creaseAngleOfSculptures = 60;
    constexpr int gentleBendsForEachSharp = 3;
    const double usual = exact::directionDegrees(creaseAngle).x;
    const double lenient = std::min(usual, exact::directionDegrees(creaseAngleOfSculptures).x);
    std::vector<std::int64_t> votes(facets.empty() ? 0 : std::ranges::max(facets, {}, &Facet::shell).shell + 1);
    for (const Joint& joint : joints.all()) {
        const Facet& facet = facets[joint.facet];
        if (joint.neighbour >= 0 && facets[joint.neighbour].chart != facet.chart) {
            votes[facet.shell] +=
                glm::dot(facet.normal, facets[joint.neighbour].normal) >= usual ? 1 : -gentleBendsForEachSharp;
        }
    }
    std::vector<double> smoothness(votes.size());
    std::ranges::transform(votes, smoothness.begin(), [&](std::int64_t vote) { return vote > 0 ? lenient : usual; });
    return smoothness;
}

void addSeam(const Joint& joint, const std::vector<Facet>& facets, double leastSmoothness, std::vector<Chart>& charts)
{
    constexpr double shortestSeam = 1e-9;
    const Facet& facet = facets[joint.facet];
    Seam seam{.edge = flattened(joint.edge, charts[facet.chart]), .edgeInSpace = joint.edge};
    seam.farEdge = seam.edge;
    if (joint.neighbour >= 0) {
        const Facet& other = facets[joint.neighbour];
        seam.neighbour = other.chart;
        seam.farEdge = flattened(joint.edge, charts[other.chart]);
        seam.isSmooth = facet.shell == other.shell && glm::dot(facet.normal, other.normal) >= leastSmoothness;
    }
    if (seam.neighbour != facet.chart && std::min(seam.edge.length(), seam.farEdge.length()) > shortestSeam) {
        charts[facet.chart].seams.push_back(seam);
    }
}

} // namespace

std::vector<Chart> makeCharts(std::vector<Facet>& facets, const Joints& joints, const Charting& charting)
{
    // Large facets go first, so that a flat face decides its chart's plane and the bevel beside it does not.
    std::vector<std::pair<double, int>> seeds;
    seeds.reserve(facets.size());
    for (const Facet& facet : facets) {
        seeds.emplace_back(-areaOf(facet.corners), static_cast<int>(seeds.size()));
    }
    std::ranges::sort(seeds);

    const double leastAlignment = exact::directionDegrees(charting.chartAngle).x;
    std::vector<Chart> charts;
    for (const auto& [area, seed] : seeds) {
        if (facets[seed].chart < 0) {
            charts.push_back(growChart(static_cast<int>(charts.size()), seed, facets, joints, leastAlignment));
            fitPlane(charts.back(), facets);
        }
    }
    const std::vector<double> leastSmoothness = leastSmoothnessOfShells(facets, joints, charting.creaseAngle);
    for (const Joint& joint : joints.all()) {
        addSeam(joint, facets, leastSmoothness[facets[joint.facet].shell], charts);
    }
    for (Chart& chart : charts) {
        finishSeams(chart, charts);
    }
    return charts;
}

} // namespace playbench::splat
