#include "core/splat/study/free_floor.h"

#include <algorithm>
#include <map>

namespace playbench::splat {
namespace {

/// On the highest surface there, to the millimetre.
std::optional<Vec3> topAt(const Level& level, Vec3 place)
{
    const Bounds3& bounds = level.bounds();
    const auto hit = level.cast({place.x, bounds.high.y + 1, place.z}, {0, -1, 0}, bounds.size().y + 2);
    return hit ? std::optional(Vec3(place.x, toThousandths(hit->position.y), place.z)) : std::nullopt;
}

Vec2 fromAbove(Vec3 point)
{
    return {point.x, point.z};
}

} // namespace

FreeFloor::FreeFloor(const Level& level) : m_level(level)
{
    constexpr int side = 48;
    const Bounds3& bounds = level.bounds();
    const Vec2 halfCell = fromAbove(bounds.size()) / (2.0 * side);
    std::map<double, int> countByHeight;
    for (int row = 0; row < side && !bounds.isEmpty(); ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec3 place = bounds.low + (bounds.size() * Vec3(column + 0.5, 0, row + 0.5) / double{side});
            if (const auto top = topAt(level, place)) {
                m_open.push_back(*top);
                ++countByHeight[top->y];
            } else {
                occupy(place, halfCell);
            }
        }
    }
    const auto usual = std::ranges::max_element(countByHeight, {}, [](const auto& entry) { return entry.second; });
    if (usual != countByHeight.end() && usual->second >= side * side / 8) {
        m_floorHeight = usual->first;
        const auto offFloor =
            std::ranges::stable_partition(m_open, [this](Vec3 top) { return top.y == m_floorHeight; });
        for (const Vec3& top : offFloor) {
            occupy(top, halfCell);
        }
        m_open.erase(offFloor.begin(), offFloor.end());
    }
}

Vec3 FreeFloor::placeFor(Vec3 wanted, Vec2 halfSize) const
{
    const bool isUnderARoof = m_floorHeight && wanted.y < *m_floorHeight - 0.001;
    if (m_open.empty() || isUnderARoof) {
        return wanted;
    }
    if (const auto top = topAt(m_level, wanted);
        top && top->y == m_floorHeight.value_or(top->y) && clearanceAt(wanted, halfSize) >= 0) {
        return m_floorHeight ? *top : wanted;
    }
    return std::ranges::max(m_open, {}, [&](Vec3 place) { return clearanceAt(place, halfSize); });
}

void FreeFloor::occupy(Vec3 place, Vec2 halfSize)
{
    m_obstacles.push_back({fromAbove(place), halfSize});
}

double FreeFloor::clearanceAt(Vec3 place, Vec2 halfSize) const
{
    const Bounds3& bounds = m_level.bounds();
    const Vec2 toEdges = glm::min(fromAbove(place - bounds.low), fromAbove(bounds.high - place)) - halfSize;
    double least = std::min(toEdges.x, toEdges.y);
    for (const Obstacle& obstacle : m_obstacles) {
        const Vec2 gaps = glm::abs(fromAbove(place) - obstacle.middle) - obstacle.halfSize - halfSize;
        least = std::min(least, std::max(gaps.x, gaps.y));
    }
    return least;
}

} // namespace playbench::splat
