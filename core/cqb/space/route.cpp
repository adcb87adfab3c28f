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

bool crossesShunned(Vec2 from, Vec2 to, const TileSearch::TileTest& isShunned)
{
    const int samples = isShunned ? 1 + static_cast<int>(glm::distance(from, to) * (2 / tileSize)) : 0;
    for (int sample = 1; sample <= samples; ++sample) {
        if (isShunned(tileOf(glm::mix(from, to, static_cast<double>(sample) / samples)))) {
            return true;
        }
    }
    return false;
}

/// Skips the tiles that a straight leg can.
template <typename IsClear>
std::vector<Vec2> straightened(const Terrain& terrain, const std::vector<Int2>& tiles, Vec2 from, Vec2 to,
                               double radius, const IsClear& isClear)
{
    const auto stop = [&](std::size_t index) { return index < tiles.size() ? centreOf(tiles[index]) : to; };
    std::vector<Vec2> route;
    // Going back to the centre of its own tile is no use if the next step meets somebody from there too.
    const bool skipsOwnTile = tiles.size() > 1 && !isClear(stop(0), stop(1)) && terrain.canWalk(from, stop(1), radius);
    for (std::size_t next = skipsOwnTile ? 1 : 0; next <= tiles.size() && !tiles.empty(); ++next) {
        const std::size_t last = std::min(tiles.size(), next + longestShortcut);
        for (std::size_t tried = next + 1; tried <= std::min(last, next + 1 + mostMissedShortcuts); ++tried) {
            next = isClear(from, stop(tried)) ? tried : next;
        }
        from = route.emplace_back(stop(next));
    }
    return route;
}

} // namespace

std::vector<Vec2> findRoute(const Terrain& terrain, TileSearch& search, Vec2 from, Vec2 to, double radius,
                            std::span<const Hindrance> hindrances, const TileSearch::TileTest& isShunned)
{
    const auto isClear = [&](Vec2 a, Vec2 b) {
        const auto isInTheWay = [&](const Hindrance& other) { return runsInto(a, b, other.position, radius); };
        return terrain.canWalk(a, b, radius) && std::ranges::none_of(hindrances, isInTheWay) &&
               !crossesShunned(a, b, isShunned);
    };
    if (isClear(from, to)) {
        return {to};
    }
    // The shortest path is much the quickest to find, and mostly meets nobody.
    std::vector<Int2> tiles = search.shortestPath(terrain, tileOf(from), tileOf(to));
    const bool isRisky = isShunned && std::ranges::any_of(tiles, isShunned);
    if (!isRisky) {
        std::vector<Vec2> route = straightened(terrain, tiles, from, to, radius, isClear);
        const auto isMet = [&](const Hindrance& other) { return runsInto(from, route, other.position, radius); };
        if (std::ranges::none_of(hindrances, isMet)) {
            return route;
        }
    }
    tiles = search.cheapestPath(terrain, tileOf(from), tileOf(to), tollsFor(hindrances, radius), isShunned);
    return tiles.empty() && isShunned ? findRoute(terrain, search, from, to, radius, hindrances)
                                      : straightened(terrain, tiles, from, to, radius, isClear);
}

bool doRoutesCross(std::span<const Vec2> a, std::span<const Vec2> b)
{
    const auto straddles = [](Vec2 from, Vec2 to, Vec2 one, Vec2 other) {
        return cross(to - from, one - from) * cross(to - from, other - from) < 0;
    };
    for (std::size_t i = 1; i < a.size(); ++i) {
        for (std::size_t j = 1; j < b.size(); ++j) {
            if (straddles(a[i - 1], a[i], b[j - 1], b[j]) && straddles(b[j - 1], b[j], a[i - 1], a[i])) {
                return true;
            }
        }
    }
    return false;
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
