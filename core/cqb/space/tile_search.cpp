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

/// An index into `tileSides`.
int mainSideOf(Int2 offset)
{
    const int axis = std::abs(offset.x) >= std::abs(offset.y) ? 0 : 1;
    return axis + (offset[axis] < 0 ? 2 : 0);
}

std::vector<Int2> everyTileOf(const std::vector<Int2>& jumps)
{
    std::vector<Int2> path;
    if (jumps.empty()) {
        return path;
    }
    int length = 1;
    for (std::size_t i = 1; i < jumps.size(); ++i) {
        length += std::max(std::abs(jumps[i].x - jumps[i - 1].x), std::abs(jumps[i].y - jumps[i - 1].y));
    }
    path.reserve(length);
    path.push_back(jumps.front());
    for (const Int2 end : jumps) {
        while (path.back() != end) {
            path.push_back(path.back() + glm::sign(end - path.back()));
        }
    }
    return path;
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

template <typename Expand>
std::vector<Int2> TileSearch::bestFirst(const FloorPlan& plan, Int2 from, Int2 to, const Expand& expand)
{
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
            expand(best);
        }
    }
    return {};
}

void TileSearch::offer(const FloorPlan& plan, Int2 tile, int parent, double cost, Int2 goal)
{
    if (improve(plan.indexOf(tile), parent, cost)) {
        m_heap.push_back({cost + octileDistance(tile, goal), cost, plan.indexOf(tile)});
        std::push_heap(m_heap.begin(), m_heap.end());
    }
}

std::vector<Int2> TileSearch::shortestPath(const Terrain& terrain, Int2 from, Int2 to)
{
    if (!terrain.isWalkable(from) || !terrain.isWalkable(to)) {
        return {};
    }
    begin(terrain.plan());
    m_walkable.follow(terrain);
    return everyTileOf(
        bestFirst(terrain.plan(), from, to, [&](const Candidate& best) { jumpFrom(terrain.plan(), best, to); }));
}

/// Among equally short paths it takes the diagonal steps first, so each jump is a diagonal run and then a straight one.
void TileSearch::jumpFrom(const FloorPlan& plan, const Candidate& candidate, Int2 goal)
{
    const Int2 origin = plan.tileAt(candidate.index);
    const auto runStraight = [&](Int2 from, int side, double cost) {
        if (const int steps = m_walkable.jump(from, side, goal); steps > 0) {
            offer(plan, from + (tileSides[side] * steps), candidate.index, cost + steps, goal);
        }
    };
    const auto runDiagonally = [&](int side, int turn) {
        const Int2 step = tileSides[side] + tileSides[turn];
        double cost = candidate.cost;
        for (Int2 tile = origin; m_walkable.has(tile + tileSides[side]) && m_walkable.has(tile + tileSides[turn]) &&
                                 m_walkable.has(tile + step);) {
            tile += step;
            cost += diagonalStep;
            if (tile == goal) {
                offer(plan, tile, candidate.index, cost, goal);
                return;
            }
            runStraight(tile, side, cost);
            runStraight(tile, turn, cost);
        }
    };
    const int parent = m_nodes[candidate.index].parent;
    if (parent == FloorPlan::none) {
        for (int side = 0; side < 4; ++side) {
            runStraight(origin, side, 0);
            runDiagonally(side, (side + 1) % 4);
        }
        return;
    }
    const int side = mainSideOf(origin - plan.tileAt(parent));
    runStraight(origin, side, candidate.cost);
    for (const int turn : {(side + 1) % 4, (side + 3) % 4}) {
        if (!m_walkable.has(origin + tileSides[turn] - tileSides[side])) {
            runStraight(origin, turn, candidate.cost);
            runDiagonally(side, turn);
        }
    }
}

std::vector<Int2> TileSearch::cheapestPath(const Terrain& terrain, Int2 from, Int2 to, std::span<const Toll> tolls,
                                           const TileTest& isShunned)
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
    return bestFirst(plan, from, to, [&](const Candidate& best) { stepFrom(terrain, best, to, isShunned); });
}

void TileSearch::stepFrom(const Terrain& terrain, const Candidate& candidate, Int2 goal, const TileTest& isShunned)
{
    const FloorPlan& plan = terrain.plan();
    const Int2 tile = plan.tileAt(candidate.index);
    const auto tollAt = [&](Int2 place) { return nodeAt(plan.indexOf(place)).toll; };
    const auto isOpen = [&](Int2 place) { return terrain.isWalkable(place) && !(isShunned && isShunned(place)); };
    for (std::size_t side = 0; side < tileSides.size(); ++side) {
        const Int2 ahead = tile + tileSides[side];
        if (!isOpen(ahead)) {
            continue;
        }
        offer(plan, ahead, candidate.index, candidate.cost + 1 + tollAt(ahead), goal);
        const Int2 turn = tileSides[(side + 1) % tileSides.size()];
        if (isOpen(tile + turn) && isOpen(ahead + turn)) {
            const double toll = std::max({tollAt(ahead), tollAt(tile + turn), tollAt(ahead + turn)});
            offer(plan, ahead + turn, candidate.index, candidate.cost + diagonalStep + toll, goal);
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
