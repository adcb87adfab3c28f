#pragma once

#include "core/cqb/space/walk_bits.h"

#include <functional>

namespace playbench::cqb {

/// Searches over tiles. It only holds working memory, which a search costs no time to clear and a copy leaves behind.
class TileSearch {
public:
    /// What stepping on a tile costs on top of the distance, in tiles.
    struct Toll {
        Int2 tile;
        float cost;
    };

    TileSearch() = default;
    TileSearch(const TileSearch& /*other*/) {}
    TileSearch& operator=(const TileSearch&) = delete;
    ~TileSearch() = default;

    using TileTest = std::function<bool(Int2)>;

    /// A shortest path in eight directions that cuts no corner, with both ends; empty if there is none. It is a jump
    /// point search, which visits only the tiles where a path may have to turn.
    [[nodiscard]] std::vector<Int2> shortestPath(const Terrain& terrain, Int2 from, Int2 to);
    /// The same, but the cheapest with the tolls, and over no tile that `isShunned`. It visits every tile on its way.
    [[nodiscard]] std::vector<Int2> cheapestPath(const Terrain& terrain, Int2 from, Int2 to,
                                                 std::span<const Toll> tolls, const TileTest& isShunned = {});

    /// Breadth first from `start` to the first tile where `isGoal(tile, steps)`. `leadsTo(tile, side)` gives the
    /// tile of the map that a step to that side reaches, if any.
    template <typename Step, typename Goal>
    std::optional<Int2> flood(const FloorPlan& plan, Int2 start, const Step& leadsTo, const Goal& isGoal)
    {
        if (!plan.contains(start)) {
            return std::nullopt;
        }
        begin(plan);
        nodeAt(plan.indexOf(start)).cost = 0;
        m_queue.assign(1, start);
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            const Int2 tile = m_queue[next];
            const double steps = m_nodes[plan.indexOf(tile)].cost;
            if (isGoal(tile, static_cast<int>(steps))) {
                return tile;
            }
            for (const Int2 side : tileSides) {
                const std::optional<Int2> reached = leadsTo(tile, side);
                if (reached && improve(plan.indexOf(*reached), plan.indexOf(tile), steps + 1)) {
                    m_queue.push_back(*reached);
                }
            }
        }
        return std::nullopt;
    }

    /// The way that the last search took to a tile that it reached, with both ends.
    [[nodiscard]] std::vector<Int2> pathTo(const FloorPlan& plan, Int2 tile) const;

private:
    static constexpr double unreached = 1e300;

    struct Node {
        double cost = unreached;
        int parent = FloorPlan::none;
        float toll = 0;
        std::uint32_t search = 0;
    };

    struct Candidate {
        double estimate;
        double cost;
        int index;

        /// A total order, so that every standard library's heap gives the same path.
        bool operator<(const Candidate& other) const;
    };

    void begin(const FloorPlan& plan);
    template <typename Expand>
    std::vector<Int2> bestFirst(const FloorPlan& plan, Int2 from, Int2 to, const Expand& expand);
    void offer(const FloorPlan& plan, Int2 tile, int parent, double cost, Int2 goal);
    void stepFrom(const Terrain& terrain, const Candidate& candidate, Int2 goal, const TileTest& isShunned);
    void jumpFrom(const FloorPlan& plan, const Candidate& candidate, Int2 goal);

    Node& nodeAt(int index)
    {
        Node& node = m_nodes[index];
        if (node.search != m_search) {
            node = {.search = m_search};
        }
        return node;
    }

    bool improve(int index, int parent, double cost)
    {
        Node& node = nodeAt(index);
        if (cost >= node.cost) {
            return false;
        }
        node.cost = cost;
        node.parent = parent;
        return true;
    }

    WalkBits m_walkable;
    std::vector<Node> m_nodes;
    std::vector<Int2> m_queue;
    std::vector<Candidate> m_heap;
    std::uint32_t m_search = 0;
};

} // namespace playbench::cqb
