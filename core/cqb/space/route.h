#pragma once

#include "core/cqb/space/tile_search.h"

namespace playbench::cqb {

/// Somebody to walk round, if that costs no more than `detour` tiles.
struct Hindrance {
    Vec2 position;
    float detour;
};

/// Straight legs for a round body, without the start; empty if walls leave no way. It crosses tiles that are shunned
/// only if every way does.
[[nodiscard]] std::vector<Vec2> findRoute(const Terrain& terrain, TileSearch& search, Vec2 from, Vec2 to, double radius,
                                          std::span<const Hindrance> hindrances,
                                          const TileSearch::TileTest& isShunned = {});

/// Whether one line through these points passes from one side of the other to its far side.
[[nodiscard]] bool doRoutesCross(std::span<const Vec2> a, std::span<const Vec2> b);

[[nodiscard]] double routeLength(Vec2 from, std::span<const Vec2> route);

/// Whether a body that walks this leg runs into one of the same size. Walking away from it never does.
[[nodiscard]] inline bool runsInto(Vec2 from, Vec2 to, Vec2 other, double radius)
{
    constexpr double roundingMargin = 0.05;
    return glm::dot(to - from, other - from) > 0 && passesWithin(from, to, other, (2 * radius) + roundingMargin);
}

[[nodiscard]] bool runsInto(Vec2 from, std::span<const Vec2> route, Vec2 other, double radius);

} // namespace playbench::cqb
