#include "core/cqb/space/tile_search.h"

#include <tuple>

namespace playbench::cqb {
namespace {

/// The root of two, rounded so that sums of steps are exact and equally long paths tie.
constexpr double diagonalStep = 0x1.6a09e668p+0;

double octileDistance(Int2 a, Int2 b)
{
    const Int2 gap = glm::abs(a - b);
    return std::abs(gap.x - gap.y) + (std::min(gap.x, gap.y) * diagonalStep);
}

} // namespace

bool TileSearch::Candidate::operator<(const Candidate& other) const
{
    return std::tie(other.estimate, cost, index) < std::tie(estimate, other.cost, other.index);
}

void TileSearch::begin(const FloorPlan& plan)
{
    m_nodes.resize(plan.tileCount());
    ++m_search;
}

std::vector<Int2> TileSearch::shortestPath(const Terrain& terrain, Int2 from, Int2 to, std::span<const Toll> tolls)
{
    if (!terrain.isWalkable(from) || !terrain.isWalkable(to)) {
        return {};
    }
    const FloorPlan& plan = terrain.plan();
    begin(plan);
    for (const Toll& toll : tolls) {
        // Every path pays at its ends, and paying at the goal would only widen the search.
        if (plan.contains(toll.tile) && toll.tile != to) {
            nodeAt(plan.indexOf(toll.tile)).toll += toll.cost;
        }
    }
    nodeAt(plan.indexOf(from)).cost = 0;
    m_heap.assign(1, {0, 0, plan.indexOf(from)});
    while (!m_heap.empty()) {
        std::pop_heap(m_heap.begin(), m_heap.end());
        const Candidate best = m_heap.back();
        m_heap.pop_back();
        if (best.index == plan.indexOf(to)) {
            return pathTo(plan, to);
        }
        if (best.cost == m_nodes[best.index].cost) {
            expand(terrain, best, to);
        }
    }
    return {};
}

void TileSearch::expand(const Terrain& terrain, const Candidate& candidate, Int2 goal)
{
    const FloorPlan& plan = terrain.plan();
    const Int2 tile = plan.tileAt(candidate.index);
    const auto tollAt = [&](Int2 place) { return nodeAt(plan.indexOf(place)).toll; };
    const auto reach = [&](Int2 next, double stepCost) {
        const double cost = candidate.cost + stepCost;
        if (improve(plan.indexOf(next), candidate.index, cost)) {
            m_heap.push_back({cost + octileDistance(next, goal), cost, plan.indexOf(next)});
            std::push_heap(m_heap.begin(), m_heap.end());
        }
    };
    for (std::size_t side = 0; side < tileSides.size(); ++side) {
        const Int2 ahead = tile + tileSides[side];
        if (!terrain.isWalkable(ahead)) {
            continue;
        }
        reach(ahead, 1 + tollAt(ahead));
        const Int2 turn = tileSides[(side + 1) % tileSides.size()];
        if (terrain.isWalkable(tile + turn) && terrain.isWalkable(ahead + turn)) {
            reach(ahead + turn, diagonalStep + std::max({tollAt(ahead), tollAt(tile + turn), tollAt(ahead + turn)}));
        }
    }
}

std::vector<Int2> TileSearch::pathTo(const FloorPlan& plan, Int2 tile) const
{
    std::vector<Int2> path;
    for (int index = plan.indexOf(tile); index != FloorPlan::none; index = m_nodes[index].parent) {
        path.push_back(plan.tileAt(index));
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace playbench::cqb
