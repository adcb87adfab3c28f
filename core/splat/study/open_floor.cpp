#include "core/splat/study/open_floor.h"

#include "core/splat/paint/stamp_shapes.h"

namespace playbench::splat {

OpenFloor::OpenFloor(const Document& document, int pixels)
    : m_document(document),
      m_level(Level::build({.room = Vec3(1, 0, 1), .texelsPerMetre = pixels}).value()),
      m_painter(*m_level)
{
    m_document.placement = Placement::Walk;
}

Ink OpenFloor::inkOf(std::uint32_t seed, double reach)
{
    Ink ink(m_level);
    m_painter.cover(m_document, {.at = {0.5, 0, 0.5}, .radius = 0.5 / reach}, seed);
    m_painter.stencil().transferTo(ink, 0);
    return ink;
}

double widestReach(const Document& document, std::uint32_t firstSeed, int count)
{
    double reach = 0;
    for (int index = 0; index < count; ++index) {
        reach = std::max(reach, flatReachOf(makeBurst(document, firstSeed + index, 1)));
    }
    return reach;
}

int densityForEqualArea(double radius)
{
    constexpr double texelsInARadius = 64;
    return static_cast<int>(std::ceil(texelsInARadius / radius));
}

void makeFair(Document& document, double radius, double equalRadius)
{
    document.equalArea = true;
    document.nextRadius = bombRadiusNear(equalRadius);
    for (Bomb& bomb : document.bombs.edit()) {
        bomb.radius = bombRadiusNear(bomb.radius * equalRadius / radius);
    }
}

std::optional<Fairness> measureFairness(const Document& document, double radius, int count,
                                        const std::function<bool()>& isWanted)
{
    const double reach = widestReach(document, 0, count);
    const double side = 2 * reach * radius;
    constexpr double mostPixels = 1024;
    OpenFloor floor(document, static_cast<int>(std::clamp(side * document.texelsPerMetre, 1.0, mostPixels)));
    Fairness fairness;
    for (std::uint32_t seed = 0; std::cmp_less(seed, count); ++seed) {
        if (!isWanted()) {
            return std::nullopt;
        }
        fairness.throws.push_back({floor.inkOf(seed, reach).shares()[0] * side * side, seed});
        fairness.mean += fairness.throws.back().area / count;
    }
    double variance = 0;
    for (const Fairness::Throw& each : fairness.throws) {
        variance += (each.area - fairness.mean) * (each.area - fairness.mean) / count;
    }
    fairness.deviation = std::sqrt(variance);
    std::ranges::stable_sort(fairness.throws, {}, &Fairness::Throw::area);
    return fairness;
}

} // namespace playbench::splat
