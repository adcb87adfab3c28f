#pragma once

#include "core/cqb/space/terrain.h"

namespace playbench::cqb {

struct Eyesight {
    double range = 0;
    double coneCosine = 0; ///< Of half the cone's angle.

    [[nodiscard]] bool covers(Vec2 eye, Vec2 facing, Vec2 point) const
    {
        return isWithin(eye, point, range) && isInCone(facing, point - eye, coneCosine);
    }
};

/// The tiles whose centres have been seen. The set grows at its edge only, so a look costs nothing where all is known.
class SeenTiles {
public:
    explicit SeenTiles(const FloorPlan& plan)
        : m_isSeen(plan.tileCount()), m_isListed(plan.tileCount()), m_counts(plan.areas().size())
    {
    }

    void look(const Terrain& terrain, Vec2 eye, Vec2 facing, const Eyesight& eyesight);
    /// Puts a tile on the edge, unless it is a wall or has been there.
    void lookOutFor(const FloorPlan& plan, Int2 tile);

    [[nodiscard]] bool has(const FloorPlan& plan, Int2 tile) const { return m_isSeen[plan.indexOf(tile)]; }
    [[nodiscard]] int countIn(int area) const { return m_counts[area]; }
    /// Those with a seen tile, in the order of their first.
    [[nodiscard]] std::span<const int> areas() const { return m_areas; }
    /// The unseen tiles next to seen ones.
    [[nodiscard]] const std::vector<Int2>& edge() const { return m_edge; }

private:
    std::vector<bool> m_isSeen;
    std::vector<bool> m_isListed;
    std::vector<Int2> m_edge;
    std::vector<int> m_counts;
    std::vector<int> m_areas;
};

} // namespace playbench::cqb
