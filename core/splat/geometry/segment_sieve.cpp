#include "core/splat/geometry/segment_sieve.h"

namespace playbench::splat {

SegmentSieve::SegmentSieve(std::span<const Item> items) : m_groups((items.size() + lanes - 1) / lanes)
{
    std::vector<Bounds2> bounds;
    bounds.reserve(items.size());
    for (const Item& item : items) {
        bounds.push_back(Bounds2::between(item.segment.from, item.segment.to).grown(item.width));
        const Vec2 farthest = glm::max(glm::abs(bounds.back().low), glm::abs(bounds.back().high));
        m_farthest = std::max({m_farthest, farthest.x, farthest.y});
    }
    if (!m_groups.empty()) {
        // Spare lanes hold a point that nothing reaches.
        m_groups.back().x.fill(1e18F);
    }
    // The leaves of a tree put neighbours side by side.
    constexpr int batchSize = lanes * groupsPerBatch;
    std::vector<Bounds2> batches((items.size() + batchSize - 1) / batchSize);
    int place = 0;
    BoxTree<Vec2>(bounds, batchSize).near(Bounds2::around(Vec2(0), m_farthest), [&](int index) {
        const Item& item = items[index];
        const Floats middle(item.segment.at(0.5));
        const Floats half(item.segment.along() / 2.0);
        Group& group = m_groups[place / lanes];
        const int lane = place % lanes;
        group.x[lane] = middle.x;
        group.y[lane] = middle.y;
        group.halfX[lane] = half.x;
        group.halfY[lane] = half.y;
        group.width[lane] = static_cast<float>(item.width);
        group.item[lane] = index;
        batches[place++ / batchSize].add(bounds[index]);
    });
    if (batches.size() > 1) {
        m_batches = BoxTree<Vec2>(batches, 1);
    }
}

} // namespace playbench::splat
