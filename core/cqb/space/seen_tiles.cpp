#include "core/cqb/space/seen_tiles.h"

namespace playbench::cqb {

void SeenTiles::look(const Terrain& terrain, Vec2 eye, Vec2 facing, const Eyesight& eyesight)
{
    const FloorPlan& plan = terrain.plan();
    const Int2 underfoot = tileOf(eye);
    lookOutFor(plan, underfoot);
    for (std::size_t i = 0; i < m_edge.size();) {
        const Int2 tile = m_edge[i];
        const Vec2 centre = centreOf(tile);
        const bool isVisible = tile == underfoot || (eyesight.covers(eye, facing, centre) &&
                                                     !terrain.blocksSight(tile) && terrain.hasLineOfSight(eye, centre));
        if (!isVisible) {
            ++i;
            continue;
        }
        m_isSeen[plan.indexOf(tile)] = true;
        if (const int area = plan.areaAt(tile); area != FloorPlan::none && ++m_counts[area] == 1) {
            m_areas.push_back(area);
        }
        m_edge[i] = m_edge.back();
        m_edge.pop_back();
        for (const Int2 side : tileSides) {
            lookOutFor(plan, tile + side);
        }
    }
}

void SeenTiles::lookOutFor(const FloorPlan& plan, Int2 tile)
{
    if (plan.at(tile) != Tile::Wall && !m_isListed[plan.indexOf(tile)]) {
        m_isListed[plan.indexOf(tile)] = true;
        m_edge.push_back(tile);
    }
}

} // namespace playbench::cqb
