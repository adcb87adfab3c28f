#pragma once

#include "core/splat/level/level.h"

namespace playbench::splat {

/// Finds room for new props, on a grid of places over a level as seen from above.
/// The floor is the height that most of the level has, so hills have none, and any surface there counts as free.
class FreeFloor {
public:
    explicit FreeFloor(const Level& level);

    /// `wanted`, if a prop of that half width and depth fits there; or else the place that leaves it the most room.
    [[nodiscard]] Vec3 placeFor(Vec3 wanted, Vec2 halfSize) const;
    void occupy(Vec3 place, Vec2 halfSize);

private:
    struct Obstacle {
        Vec2 middle;
        Vec2 halfSize;
    };

    /// The gap to the nearest obstacle or edge; negative if they overlap.
    [[nodiscard]] double clearanceAt(Vec3 place, Vec2 halfSize) const;

    const Level& m_level;
    std::optional<double> m_floorHeight;
    std::vector<Vec3> m_open;
    std::vector<Obstacle> m_obstacles;
};

} // namespace playbench::splat
