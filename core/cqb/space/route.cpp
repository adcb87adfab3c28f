#include "core/cqb/space/route.h"

namespace playbench::cqb {
namespace {

constexpr std::size_t longestShortcut = 24;
constexpr std::size_t mostMissedShortcuts = 2;

std::vector<TileSearch::Toll> tollsFor(std::span<const Hindrance> hindrances, double radius)
{
    // Steps between tile centres that are this far from a body stay clear of it.
    const double reach = glm::length(Vec2(2 * radius, tileSize / 2));
    std::vector<TileSearch::Toll> tolls;
    for (const Hindrance& hindrance : hindrances) {
        const Int2 low = tileOf(hindrance.position - reach);
        const Int2 high = tileOf(hindrance.position + reach);
        for (Int2 tile = low; tile.y <= high.y; ++tile.y) {
            for (tile.x = low.x; tile.x <= high.x; ++tile.x) {
                if (isWithin(centreOf(tile), hindrance.position, reach)) {
                    tolls.push_back({tile, hindrance.detour});
                }
            }
        }
    }
    return tolls;
}

} // namespace

std::vector<Vec2> findRoute(const Terrain& terrain, TileSearch& search, Vec2 from, Vec2 to, double radius,
                            std::span<const Hindrance> hindrances)
{
    const auto isClear = [&](Vec2 a, Vec2 b) {
        const auto isInTheWay = [&](const Hindrance& other) { return runsInto(a, b, other.position, radius); };
        return terrain.canWalk(a, b, radius) && std::ranges::none_of(hindrances, isInTheWay);
    };
    if (isClear(from, to)) {
        return {to};
    }
    const std::vector<Int2> tiles =
        search.shortestPath(terrain, tileOf(from), tileOf(to), tollsFor(hindrances, radius));
    if (tiles.empty()) {
        return {};
    }
    const auto stop = [&](std::size_t index) { return index < tiles.size() ? centreOf(tiles[index]) : to; };
    std::vector<Vec2> route;
    for (std::size_t next = 0; next <= tiles.size(); ++next) {
        const std::size_t last = std::min(tiles.size(), next + longestShortcut);
        for (std::size_t tried = next + 1; tried <= std::min(last, next + 1 + mostMissedShortcuts); ++tried) {
            next = isClear(from, stop(tried)) ? tried : next;
        }
        from = route.emplace_back(stop(next));
    }
    return route;
}

double routeLength(Vec2 from, std::span<const Vec2> route)
{
    double length = 0;
    for (const Vec2 to : route) {
        length += glm::distance(from, to);
        from = to;
    }
    return length;
}

bool runsInto(Vec2 from, std::span<const Vec2> route, Vec2 other, double radius)
{
    for (const Vec2 to : route) {
        if (runsInto(from, to, other, radius)) {
            return true;
        }
        from = to;
    }
    return false;
}

} // namespace playbench::cqb
