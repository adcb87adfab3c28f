#pragma once

#include "core/cqb/space/floor_plan.h"

#include <memory>

namespace playbench::cqb {

/// A floor plan and which of its doors are open: what blocks sight and movement at one moment.
class Terrain {
public:
    explicit Terrain(std::shared_ptr<const FloorPlan> plan) : m_plan(std::move(plan)), m_isOpen(m_plan->doors().size())
    {
    }

    [[nodiscard]] const FloorPlan& plan() const { return *m_plan; }
    [[nodiscard]] bool isOpen(int door) const { return m_isOpen[door]; }
    [[nodiscard]] const std::shared_ptr<const FloorPlan>& sharedPlan() const { return m_plan; }
    /// In the order of their opening.
    [[nodiscard]] std::span<const int> openDoors() const { return m_openDoors; }

    void open(int door)
    {
        if (!isOpen(door)) {
            m_isOpen[door] = true;
            m_openDoors.push_back(door);
        }
    }

    [[nodiscard]] bool blocksSight(Int2 tile) const
    {
        const Tile kind = m_plan->at(tile);
        return kind == Tile::Wall || (kind == Tile::Door && !isOpen(m_plan->doorAt(tile)));
    }

    [[nodiscard]] bool isWalkable(Int2 tile) const
    {
        const Tile kind = m_plan->at(tile);
        return isGround(kind) || (kind == Tile::Door && isOpen(m_plan->doorAt(tile)));
    }

    /// Exactly symmetric. A line through the very corner of a wall is blocked.
    [[nodiscard]] bool hasLineOfSight(Vec2 a, Vec2 b) const;
    /// Where a ray first meets something that blocks sight, or `to`.
    [[nodiscard]] Vec2 endOfSight(Vec2 from, Vec2 to) const;

    /// For a round body whose radius is at most half a tile.
    [[nodiscard]] bool canStand(Vec2 position, double radius) const;
    [[nodiscard]] bool canWalk(Vec2 from, Vec2 to, double radius) const;

private:
    [[nodiscard]] std::optional<Int2> firstSightBlocker(Vec2 from, Vec2 to) const;

    std::shared_ptr<const FloorPlan> m_plan;
    std::vector<bool> m_isOpen;
    std::vector<int> m_openDoors;
};

} // namespace playbench::cqb
