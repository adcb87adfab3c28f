#include "core/splat/paint/sheet.h"

#include "core/base/wide_loops.h"

#include <tuple>

namespace playbench::splat {
namespace {

bool isBeside(const Beam& beam, const Segment2& edge, double width)
{
    if (beam.spread == Beam::Spread::AllRound) {
        return false;
    }
    const bool isFan = beam.spread == Beam::Spread::Fan;
    const Vec2 right = isFan ? beam.fanSides[0] : beam.window.from - beam.source.at;
    const Vec2 left = isFan ? beam.fanSides[2] : beam.window.to - beam.source.at;
    const double slack = width + (layoutError * glm::length(edge.from));
    return std::max(cross(right, edge.from), cross(right, edge.to)) < -slack * glm::length(right) ||
           std::min(cross(left, edge.from), cross(left, edge.to)) > slack * glm::length(left);
}

} // namespace

Sheet::Sheet(const Level& level) : m_level(level), m_offerOfChart(level.charts().size(), unseen) {}

PLAYBENCH_WIDE_LOOPS std::size_t Sheet::layOut(const Beam& beam)
{
    for (const LaidChart& laidChart : m_laidCharts) {
        m_offerOfChart[laidChart.chart] = unseen;
    }
    m_barriers.clear();
    m_laidCharts.assign(1, {beam.source.chart, {.shift = -beam.source.at}});
    m_offerOfChart[beam.source.chart] = laid;
    std::size_t steps = lookAround(0, beam);
    while (!m_offers.empty()) {
        const auto nearest = std::ranges::min_element(m_offers, {}, &Offer::distance);
        const Border& border = *nearest->border;
        m_laidCharts.push_back(laidBy(*nearest));
        *nearest = m_offers.back();
        m_offerOfChart[nearest->border->neighbour] = static_cast<int>(nearest - m_offers.begin());
        m_offers.pop_back();
        m_offerOfChart[border.neighbour] = laid;
        steps += m_offers.size() + lookAround(static_cast<int>(m_laidCharts.size()) - 1, beam);
    }
    std::ranges::sort(m_barriers, {}, [](const Barrier& barrier) {
        return std::tuple(glm::dot(barrier.edge.from, barrier.edge.from), barrier.laidChart, barrier.seam);
    });
    return steps;
}

/// Round a saddle or a neck, unfolding curls the charts back towards the source, where they would take ink that cannot
/// reach them. So a way that has fallen short by more than the size of a chart is pulled straight.
Sheet::LaidChart Sheet::laidBy(const Offer& offer) const
{
    const Border& border = *offer.border;
    const LaidChart& before = m_laidCharts[offer.laidChart];
    const Funnel way = before.way.through(moved(border.chord, before.toSheet));
    const Motion toSheet = border.fromNeighbour.then(before.toSheet);
    const Vec2 middle = before.toSheet(border.neighbourMiddle);
    const double rest = glm::distance(way.bend, middle);
    const double shortfall = way.travelled + rest - glm::length(middle);
    if (shortfall <= glm::length(m_level.charts()[border.neighbour].extent) || rest == 0 || way.bend == Vec2(0)) {
        return {border.neighbour, toSheet, way};
    }
    const Vec2 outwards = glm::normalize(way.bend);
    const Vec2 turn = turned(outwards, reversed((middle - way.bend) / rest));
    const Motion pull{turn, (outwards * way.travelled) - turned(way.bend, turn)};
    return {border.neighbour, toSheet.then(pull), {pull(way.bend), way.travelled, moved(way.opening, pull)}};
}

std::size_t Sheet::lookAround(int laidIndex, const Beam& beam)
{
    const LaidChart laidChart = m_laidCharts[laidIndex];
    const Chart& chart = m_level.charts()[laidChart.chart];
    // A stamp is convex and holds its source, so an edge that misses it can neither lead into it nor shade it.
    const Ellipse shape = moved(beam.shape, Motion{.shift = -beam.source.at}.then(laidChart.toSheet.inverse()));

    std::size_t steps = 0;
    const auto lookAtCrease = [&](int index) {
        ++steps;
        const Segment2 edge = moved(chart.seams[index].edge, laidChart.toSheet);
        if (cross(edge.from, edge.to) > 0 && shape.mayMeet(chart.seams[index].edge, touchingDistance) &&
            !isBeside(beam, edge, 0)) {
            m_barriers.push_back({edge, laidIndex, index});
        }
    };
    if (!chart.creaseTree.isEmpty()) {
        chart.creaseTree.near({shape.centre - shape.halfExtent(), shape.centre + shape.halfExtent()}, lookAtCrease);
    }
    chart.borderSieve.meeting(shape, [&](int index) {
        ++steps;
        const Border& border = chart.borders[index];
        if (m_offerOfChart[border.neighbour] != laid &&
            !isBeside(beam, moved(border.chord, laidChart.toSheet), border.width)) {
            offer(border, laidIndex);
        }
    });
    return steps;
}

/// On a curved surface each way to a chart lays it a little differently. The shortest is the truest.
void Sheet::offer(const Border& border, int laidIndex)
{
    const LaidChart& before = m_laidCharts[laidIndex];
    const Funnel way = before.way.through(moved(border.chord, before.toSheet));
    const Offer offered{&border, laidIndex, way.lengthTo(before.toSheet(border.neighbourMiddle))};
    int& index = m_offerOfChart[border.neighbour];
    if (index == unseen) {
        index = static_cast<int>(m_offers.size());
        m_offers.push_back(offered);
    } else if (offered.distance < m_offers[index].distance) {
        m_offers[index] = offered;
    }
}

} // namespace playbench::splat
