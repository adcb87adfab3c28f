#include "core/splat/level/islands.h"

#include <queue>

namespace playbench::splat {
namespace {

/// Spreads from one facet by the shortest ways through the middles of facets and joints.
Island growIsland(int first, const std::vector<Facet>& facets, const Joints& joints, Islands& islands)
{
    using Way = std::pair<double, int>;
    std::priority_queue<Way, std::vector<Way>, std::greater<>> open;
    Island island;
    for (open.emplace(0, first); !open.empty();) {
        const auto [distance, facet] = open.top();
        open.pop();
        if (islands.islandOfFacet[facet] >= 0) {
            continue;
        }
        islands.islandOfFacet[facet] = static_cast<int>(islands.all.size());
        island.charts.push_back(facets[facet].chart);
        const Vec3 middle = middleOf(facets[facet].corners);
        for (const Joint& joint : joints.of(facet)) {
            island.span = std::max(island.span, 2 * (distance + glm::distance(middle, joint.edge.from)));
            if (joint.neighbour >= 0 && islands.islandOfFacet[joint.neighbour] < 0) {
                const Vec3 gate = joint.edge.at(0.5);
                const double step =
                    glm::distance(middle, gate) + glm::distance(gate, middleOf(facets[joint.neighbour].corners));
                open.emplace(distance + step, joint.neighbour);
            }
        }
    }
    std::ranges::sort(island.charts);
    island.charts = {island.charts.begin(), std::ranges::unique(island.charts).begin()};
    return island;
}

} // namespace

Islands findIslands(const std::vector<Facet>& facets, const Joints& joints)
{
    Islands islands{.islandOfFacet = std::vector<int>(facets.size(), -1)};
    for (int facet = 0; facet < static_cast<int>(facets.size()); ++facet) {
        if (islands.islandOfFacet[facet] < 0) {
            islands.all.push_back(growIsland(facet, facets, joints, islands));
        }
    }
    return islands;
}

} // namespace playbench::splat
