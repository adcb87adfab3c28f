#include "core/splat/painter.h"

#include "core/splat/paint/stamp_shapes.h"

namespace playbench::splat {
namespace {

/// A few seconds' work. A burst of a sensible size takes less than a thousandth of it.
constexpr std::int64_t stepsPerBurst = 200'000'000;

/// Curved charts bend distances a little.
constexpr double reachMargin = 1.25;

} // namespace

Painter::Painter(const Level& level) : m_level(level), m_stencil(level.pages()), m_folder(level, m_stencil) {}

Burst Painter::cover(const Document& document, const Bomb& bomb, std::uint32_t seed)
{
    const std::vector<Stamp> stamps = makeBurst(document, seed, bomb.radius);
    Burst burst{.hash = hashOfBurst(stamps), .centre = bomb.at};
    auto site = BurstSite::find(m_level, document, bomb);
    if (!site) {
        burst.outcome = Burst::Outcome::NoSurface;
        return burst;
    }
    burst.centre = site->point().position;
    burst.reach = flatReachOf(stamps) * reachMargin;
    if (!cover(*site, stamps, document.placement)) {
        burst.outcome = Burst::Outcome::CutShort;
    } else if (glm::distance(burst.centre, bomb.at) > std::max(1.0, bomb.radius)) {
        burst.outcome = Burst::Outcome::FarFromSurface;
    }
    return burst;
}

void Painter::coverCircle(const SurfacePoint& centre, double radius)
{
    const Spot spot = m_level.spotOf(centre);
    Budget budget(stepsPerBurst);
    m_folder.fold(spot, {.centre = spot.at, .halfLength = radius, .halfWidth = radius}, budget);
}

bool Painter::cover(BurstSite& site, std::span<const Stamp> stamps, Placement placement)
{
    Budget budget(stepsPerBurst);
    // A core that reaches everywhere needs no folding, however many edges there are.
    const Island& island = m_level.islandOf(site.point().facet);
    if (placement == Placement::Walk && stamps.front().width / 2 >= island.span) {
        coverIsland(island);
    } else {
        coverStamps(site, stamps, placement, budget);
    }
    return !budget.isSpent();
}

void Painter::coverIsland(const Island& island)
{
    for (const int index : island.charts) {
        const Chart& chart = m_level.charts()[index];
        const double radius = glm::length(chart.extent) + touchingDistance;
        m_stencil.add(chart, {.centre = chart.extent / 2.0, .halfLength = radius, .halfWidth = radius});
    }
}

void Painter::coverStamps(BurstSite& site, std::span<const Stamp> stamps, Placement placement, Budget& budget)
{
    const auto lay = [&](const Landing& landing, const Ellipse& shape) {
        if (placement == Placement::Walk) {
            m_folder.fold(landing.end.spot, shape, budget);
        } else {
            m_folder.press(landing.end.spot, shape, landing.limit, budget);
        }
    };
    for (const Stamp& stamp : stamps) {
        const auto landing = site.land(stamp);
        if (!landing || landing->end.shortfall >= stamp.length / 2) {
            continue;
        }
        const Ellipse body = bodyOf(stamp, landing->end);
        lay(*landing, body);
        if (stamp.tail > 0 && landing->end.shortfall == 0) {
            lay(*landing, tailOf(stamp, body));
        }
    }
}

} // namespace playbench::splat
