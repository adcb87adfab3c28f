#pragma once

#include "core/base/vector.h"

#include <algorithm>
#include <array>
#include <cmath>

/// Positions are pixels with y down; a tile is `Int2(column, row)`.
namespace playbench::cqb {

inline constexpr double tileSize = 32;
inline constexpr std::array<Int2, 4> tileSides{Int2(1, 0), Int2(0, 1), Int2(-1, 0), Int2(0, -1)};

[[nodiscard]] inline int tileOf(double pixels)
{
    const double tiles = pixels * (1 / tileSize);
    const int truncated = static_cast<int>(tiles);
    return tiles < truncated ? truncated - 1 : truncated;
}

[[nodiscard]] inline Int2 tileOf(Vec2 position)
{
    return {tileOf(position.x), tileOf(position.y)};
}

/// From a document's `[column, row]`, where whole numbers are tile centres.
[[nodiscard]] inline Vec2 toPixels(Vec2 place)
{
    return (place + 0.5) * tileSize;
}

[[nodiscard]] inline Vec2 toPlace(Vec2 pixels)
{
    return (pixels / tileSize) - 0.5;
}

[[nodiscard]] inline Vec2 centreOf(Int2 tile)
{
    return toPixels(Vec2(tile));
}

[[nodiscard]] inline double distanceSquared(Vec2 a, Vec2 b)
{
    return glm::dot(a - b, a - b);
}

[[nodiscard]] inline bool isWithin(Vec2 a, Vec2 b, double reach)
{
    return distanceSquared(a, b) < reach * reach;
}

/// Whether the segment comes nearer to `point` than `reach`.
[[nodiscard]] inline bool passesWithin(Vec2 from, Vec2 to, Vec2 point, double reach)
{
    const Vec2 line = to - from;
    const double along = glm::dot(point - from, line);
    const double whole = glm::dot(line, line);
    if (along <= 0 || along >= whole) {
        return isWithin(along <= 0 ? from : to, point, reach);
    }
    const double aside = cross(line, point - from);
    return aside * aside < reach * reach * whole;
}

/// Whether `offset` lies in the cone about the unit vector `facing` whose half angle has this cosine.
[[nodiscard]] inline bool isInCone(Vec2 facing, Vec2 offset, double cosine)
{
    const double ahead = glm::dot(facing, offset);
    return ahead * std::abs(ahead) >= cosine * std::abs(cosine) * glm::dot(offset, offset);
}

/// In reading order, from `low` to `high` inclusive.
template <typename Visit> void forEachTile(Int2 low, Int2 high, const Visit& visit)
{
    for (Int2 tile = low; tile.y <= high.y; ++tile.y) {
        for (tile.x = low.x; tile.x <= high.x; ++tile.x) {
            visit(tile);
        }
    }
}

} // namespace playbench::cqb
