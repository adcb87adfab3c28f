#include "core/splat/paint/folder.h"

#include "core/base/exact_math.h"
#include "core/splat/paint/walk.h"

namespace playbench::splat {
namespace {

/// A fan starts this far past its corner, on proper surface.
constexpr double cornerStep = 1e-3;
/// One way counts as shorter than another only by more than the detour of such a step.
constexpr double sameDistance = 4 * cornerStep;
/// Adjoining regions overlap by this much, so that no texel falls between them.
constexpr double regionOverlap = 1e-6;
constexpr std::size_t stepsPerBeam = 100;

/// A fan is wider than its shadow, to make up for starting a step away from the corner.
std::array<Vec2, 3> sidesOfFan(Vec2 heading, bool opensToLeft, double shadowAngle)
{
    constexpr double margin = 0.1;
    const double angle = std::min(exact::pi, (2 * shadowAngle) + margin);
    const Vec2 half = exact::direction(opensToLeft ? angle / 2 : -angle / 2);
    const Vec2 middle = turned(heading, half);
    return opensToLeft ? std::array{heading, middle, turned(middle, half)}
                       : std::array{turned(middle, half), middle, heading};
}

} // namespace

Folder::Folder(const Level& level, Stencil& stencil) : m_level(level), m_stencil(stencil), m_sheet(level) {}

double Folder::Arrival::distanceTo(Vec2 point) const
{
    const Vec2 gate = window.nearestTo(point);
    return travelled + glm::distance(source, gate) + glm::distance(gate, point);
}

void Folder::fold(const Spot& source, const Ellipse& shape, Budget& budget)
{
    Beam beam{.source = source, .shape = shape};
    while (!budget.isSpent()) {
        if (shine(beam, std::nullopt, budget)) {
            queueWhatFollows(beam, budget);
        }
        if (m_queue.empty()) {
            break;
        }
        beam = m_queue.begin()->second;
        m_queue.erase(m_queue.begin());
    }
    m_queue.clear();
    m_histories.clear();
}

void Folder::press(const Spot& source, const Ellipse& shape, const std::optional<HalfPlane>& limit, Budget& budget)
{
    if (!budget.isSpent()) {
        shine({.source = source, .shape = shape},
              limit ? std::optional(moved(*limit, {.shift = -source.at})) : std::nullopt, budget);
    }
}

bool Folder::shine(const Beam& beam, const std::optional<HalfPlane>& limit, Budget& budget)
{
    budget.spend(stepsPerBeam + m_sheet.layOut(beam));
    if (beam.spread == Beam::Spread::AllRound && m_sheet.barriers().empty() && !limit) {
        cover(beam, {}, budget);
        return false;
    }
    openSight(beam);
    for (const Barrier& barrier : m_sheet.barriers()) {
        budget.spend(m_sight.sectors().size() / 2);
        m_sight.add(barrier);
    }
    m_sight.tidy();
    for (const Sector& sector : m_sight.sectors()) {
        std::array<HalfPlane, Stencil::mostSides> sides{{{perpendicular(sector.right)}, {-perpendicular(sector.left)}}};
        std::size_t count = 2;
        const auto far = sector.barrier < 0 ? std::nullopt : std::optional(leftOf(m_sight.barrierOf(sector).edge));
        for (const auto& side : {far, m_entry, limit}) {
            if (side) {
                sides[count++] = *side;
            }
        }
        cover(beam, std::span(sides).first(count), budget);
    }
    return !m_sheet.barriers().empty();
}

void Folder::openSight(const Beam& beam)
{
    m_entry.reset();
    if (beam.spread == Beam::Spread::Window) {
        const Segment2 window = moved(beam.window, {.shift = -beam.source.at});
        m_entry = leftOf(window).opposite();
        m_sight.open({glm::normalize(window.from), glm::normalize(window.to)}, m_entry);
    } else if (beam.spread == Beam::Spread::Fan) {
        m_sight.open({beam.fanSides[0], beam.fanSides[1], beam.fanSides[2]}, m_entry);
    } else {
        m_sight.open({Vec2(0.96, 0.28), Vec2(-0.8, 0.6), Vec2(-0.28, -0.96), Vec2(0.96, 0.28)}, m_entry);
    }
}

/// `sides` are in the plane of the sheet. The first two, a sector's, overlap the next beam's more on a curve.
void Folder::cover(const Beam& beam, std::span<const HalfPlane> sides, Budget& budget)
{
    const Ellipse shape = moved(beam.shape, {.shift = -beam.source.at});
    for (const Sheet::LaidChart& laidChart : m_sheet.laidCharts()) {
        const Chart& chart = m_level.charts()[laidChart.chart];
        const Motion toChart = laidChart.toSheet.inverse();
        if (sides.empty()) {
            m_stencil.add(chart, moved(shape, toChart));
            continue;
        }
        std::array<HalfPlane, Stencil::mostSides> local;
        std::ranges::transform(sides, local.begin(),
                               [&](const HalfPlane& side) { return moved(side, toChart).widened(regionOverlap); });
        if (m_sheet.laidCharts().size() > 1) {
            const double slack =
                layoutError * glm::distance(toChart.shift, glm::clamp(toChart.shift, Vec2(0), chart.extent));
            local[0] = local[0].widened(slack);
            local[1] = local[1].widened(slack);
        }
        budget.spend(10 + (m_stencil.add(chart, moved(shape, toChart), std::span(local).first(sides.size())) / 8));
    }
}

void Folder::queueWhatFollows(const Beam& beam, Budget& budget)
{
    const std::vector<Sector>& sectors = m_sight.sectors();
    for (std::size_t i = 0; i < sectors.size(); ++i) {
        queueWindow(beam, sectors[i], budget);
        if (i + 1 < sectors.size() || beam.spread == Beam::Spread::AllRound) {
            queueCorner(beam, sectors[i], sectors[(i + 1) % sectors.size()]);
        }
    }
}

Folder::SeamHistory& Folder::historyOf(const Barrier& barrier)
{
    return m_histories[{m_sheet.laidCharts()[barrier.laidChart].chart, barrier.seam}];
}

void Folder::queueWindow(const Beam& beam, const Sector& sector, Budget& budget)
{
    if (sector.barrier < 0) {
        return;
    }
    const Barrier& barrier = m_sight.barrierOf(sector);
    const Sheet::LaidChart& laidChart = m_sheet.laidCharts()[barrier.laidChart];
    const Seam& seam = m_level.charts()[laidChart.chart].seams[barrier.seam];
    const auto pointTowards = [&](Vec2 direction) {
        const double farthest = glm::length(barrier.edge.from) + barrier.edge.length();
        return barrier.edge.nearestTo(direction * std::min(farthest, m_sight.depth(sector, direction)));
    };
    const Segment2 window{pointTowards(sector.right), pointTowards(sector.left)};
    if (seam.neighbour < 0 || window.length() < regionOverlap / 10 ||
        window.distanceTo(Vec2(0)) >= beam.shape.reachFrom(beam.source.at)) {
        return;
    }
    // Ink that has already come here by a shorter way covers all that this beam would.
    const Motion toChart = laidChart.toSheet.inverse();
    const Arrival arrival{toChart.shift, beam.travelled, moved(window, toChart)};
    std::vector<Arrival>& arrivals = historyOf(barrier).arrivals;
    budget.spend(arrivals.size());
    const auto isShorter = [&](const Arrival& earlier) {
        return std::ranges::all_of(std::array{0.0, 1.0, 0.5, 0.25, 0.75}, [&](double share) {
            const Vec2 point = arrival.window.at(share);
            return earlier.distanceTo(point) + sameDistance < arrival.travelled + glm::distance(arrival.source, point);
        });
    };
    if (std::ranges::any_of(arrivals, isShorter)) {
        return;
    }
    arrivals.push_back(arrival);
    const Motion onwards = toChart.then(seam.unfolding);
    const Beam next{.spread = Beam::Spread::Window,
                    .source = {seam.neighbour, onwards.shift},
                    .shape = moved(beam.shape, Motion{.shift = -beam.source.at}.then(onwards)),
                    .travelled = beam.travelled,
                    .window = moved(window, onwards)};
    m_queue.emplace(next.distanceToStart(), next);
}

void Folder::queueCorner(const Beam& beam, const Sector& before, const Sector& after)
{
    const Vec2 direction = before.left;
    const double depthBefore = m_sight.depth(before, direction);
    const double depthAfter = m_sight.depth(after, direction);
    const double distance = std::min(depthBefore, depthAfter);
    const bool isOwnCorner = beam.travelled > 0 && distance < 2 * sameDistance;
    if (before.barrier == after.barrier || isOwnCorner || distance > beam.shape.reachFrom(beam.source.at) ||
        beam.shape.roomAround(beam.source.at + (direction * distance)) < sameDistance) {
        return;
    }
    const bool isLevel = std::abs(depthBefore - depthAfter) < touchingDistance;
    const bool endsBefore = isLevel || depthBefore < depthAfter;
    const Barrier& barrier = m_sight.barrierOf(endsBefore ? before : after);
    const Vec2 corner = endsBefore ? barrier.edge.to : barrier.edge.from;
    std::optional<double>& shortest = historyOf(barrier).distanceToEnd[endsBefore ? 1 : 0];
    if (shortest && *shortest < beam.travelled + distance + sameDistance) {
        return;
    }
    if (glm::distance(corner, direction * distance) < sameDistance) {
        shortest = beam.travelled + distance;
    }
    const Segment3& edge =
        m_level.charts()[m_sheet.laidCharts()[barrier.laidChart].chart].seams[barrier.seam].edgeInSpace;
    const Corner turning{barrier.laidChart, distance, m_level.shadowAngleAt(endsBefore ? edge.to : edge.from)};
    constexpr double flat = 1e-6;
    if (turning.shadowAngle < flat) {
        return;
    }
    // The fan starts on the side that sees farther; where both end at the corner, on one that leads past it.
    const bool isQueued = (isLevel || !endsBefore) && queueFan(beam, before, true, turning);
    if (!isQueued && endsBefore) {
        queueFan(beam, after, false, turning);
    }
}

/// Walks past the corner just inside the lit sector, so that the fan cannot start behind a wall.
bool Folder::queueFan(const Beam& beam, const Sector& lit, bool isDarkOnLeft, const Corner& corner)
{
    const double distance = corner.distance;
    const Vec2 side = isDarkOnLeft ? lit.left : lit.right;
    const double halfSector = glm::dot(lit.right, lit.left) > 0 ? cross(lit.right, lit.left) / 2 : 0.5;
    const double swerve = std::min(cornerStep / (4 * distance), halfSector);
    const Vec2 heading = glm::normalize(side + (perpendicular(side) * (isDarkOnLeft ? -swerve : swerve)));
    const double approach = m_entry ? glm::dot(heading, m_entry->normal) : 0;
    const double nearest = approach > 0 ? m_entry->offset / approach : 0;
    const double farthest = std::min(distance, m_sight.depth(lit, heading));
    const double start = std::max(farthest - cornerStep, (nearest + farthest) / 2);

    const Sheet::LaidChart& laidChart = m_sheet.laidCharts()[corner.laidChart];
    const Motion toChart = laidChart.toSheet.inverse();
    const WalkEnd end = walk(m_level, {laidChart.chart, toChart(heading * start)}, turned(heading, toChart.turn),
                             distance + cornerStep - start);
    if (end.shortfall > 0) {
        return false;
    }
    const double radius = beam.shape.roomAround(beam.source.at + (side * distance)) - cornerStep;
    const Beam fan{.spread = Beam::Spread::Fan,
                   .source = end.spot,
                   .shape = {.centre = end.spot.at, .halfLength = radius, .halfWidth = radius},
                   .travelled = beam.travelled + distance + cornerStep,
                   .fanSides = sidesOfFan(end.heading, isDarkOnLeft, corner.shadowAngle)};
    m_queue.emplace(fan.distanceToStart(), fan);
    return true;
}

} // namespace playbench::splat
