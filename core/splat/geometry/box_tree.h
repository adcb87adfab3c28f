#pragma once

#include "core/base/vector.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <vector>

namespace playbench::splat {

/// An axis-aligned box in two or three dimensions. It starts empty.
template <typename Point> struct Bounds {
    Point low{std::numeric_limits<double>::max()};
    Point high{std::numeric_limits<double>::lowest()};

    template <typename Points> [[nodiscard]] static Bounds of(const Points& points)
    {
        Bounds bounds;
        for (const Point& point : points) {
            bounds.add(point);
        }
        return bounds;
    }

    [[nodiscard]] static Bounds between(Point a, Point b) { return {glm::min(a, b), glm::max(a, b)}; }
    [[nodiscard]] static Bounds around(Point centre, double reach) { return {centre - reach, centre + reach}; }

    void add(Point point) { add(Bounds{point, point}); }

    void add(const Bounds& other)
    {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }

    [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] Point size() const { return high - low; }
    [[nodiscard]] Point centre() const { return (low + high) * 0.5; }
    [[nodiscard]] Bounds grown(double margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] double distanceTo(Point point) const { return glm::distance(point, glm::clamp(point, low, high)); }

    [[nodiscard]] bool overlaps(const Bounds& other) const
    {
        for (int axis = 0; axis < Point::length(); ++axis) {
            if (low[axis] > other.high[axis] || high[axis] < other.low[axis]) {
                return false;
            }
        }
        return true;
    }

    /// Whether `from + t * along` is inside for some t from 0 to `limit`.
    [[nodiscard]] bool meetsRay(Point from, Point along, double limit) const
    {
        double enter = 0;
        for (int axis = 0; axis < Point::length(); ++axis) {
            if (along[axis] != 0) {
                const double a = (low[axis] - from[axis]) / along[axis];
                const double b = (high[axis] - from[axis]) / along[axis];
                enter = std::max(enter, std::min(a, b));
                limit = std::min(limit, std::max(a, b));
            } else if (from[axis] < low[axis] || from[axis] > high[axis]) {
                return false;
            }
        }
        return enter <= limit;
    }
};

using Bounds2 = Bounds<Vec2>;
using Bounds3 = Bounds<Vec3>;

/// A bounding volume hierarchy. Its shape, and so the order of visits, is the same with every standard library.
template <typename Point> class BoxTree {
public:
    using Volume = Bounds<Point>;

    BoxTree() = default;

    /// Large leaves suit items that are quicker to test than a branch is to mispredict.
    explicit BoxTree(const std::vector<Volume>& items, int leafSize = 4) : m_order(items.size()), m_leafSize(leafSize)
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        if (!items.empty()) {
            m_nodes.resize(1);
            build(items, 0, 0, static_cast<int>(items.size()));
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_nodes.empty(); }

    /// Calls `visit(item)` for each item of every leaf whose bounds pass `isWanted`.
    template <typename IsWanted, typename Visit> void search(const IsWanted& isWanted, const Visit& visit) const
    {
        searchInOrder(isWanted, visit, [](const Volume&, const Volume&) { return true; });
    }

    /// Visits at least the items that overlap `area`.
    template <typename Visit> void near(const Volume& area, const Visit& visit) const
    {
        search([&](const Volume& bounds) { return bounds.overlaps(area); }, visit);
    }

    /// Visits at least the items within `reach` of `point`, nearer ones first. `visit` may shrink `reach`.
    template <typename Visit> void outwardsFrom(Point point, const double& reach, const Visit& visit) const
    {
        searchInOrder([&](const Volume& bounds) { return bounds.distanceTo(point) <= reach; }, visit,
                      [&](const Volume& a, const Volume& b) { return a.distanceTo(point) <= b.distanceTo(point); });
    }

    /// In a plane: visits at least the items that a ray meets within `reach`, nearer ones first. `visit` may shrink
    /// `reach`. `heading` is a unit vector.
    template <typename Visit> void alongRay(Point from, Point heading, const double& reach, const Visit& visit) const
    {
        const Point spread = glm::abs(heading);
        const auto isMet = [&](const Volume& bounds) {
            // Both are doubled.
            const Point centre = (bounds.low - from) + (bounds.high - from);
            const Point size = bounds.size();
            return std::abs(cross(heading, centre)) <= (spread.x * size.y) + (spread.y * size.x) &&
                   std::abs(glm::dot(heading, centre) - reach) <= reach + glm::dot(spread, size);
        };
        searchInOrder(isMet, visit, [&](const Volume& a, const Volume& b) {
            return glm::dot(heading, (a.low + a.high) - (b.low + b.high)) <= 0;
        });
    }

private:
    struct Node {
        Volume bounds;
        int first = 0; ///< A leaf's first item, or the first of two children.
        int count = 0; ///< Zero unless it is a leaf.
    };

    template <typename IsWanted, typename Visit, typename ComesFirst>
    void searchInOrder(const IsWanted& isWanted, const Visit& visit, const ComesFirst& comesFirst) const
    {
        std::array<int, 40> stack; // Halving keeps the depth under 32.
        stack[0] = 0;
        for (std::size_t size = m_nodes.empty() ? 0 : 1; size > 0;) {
            const Node& node = m_nodes[stack[--size]];
            if (!isWanted(node.bounds)) {
                continue;
            }
            for (int i = 0; i < node.count; ++i) {
                visit(m_order[node.first + i]);
            }
            if (node.count == 0) {
                const int sooner = comesFirst(m_nodes[node.first].bounds, m_nodes[node.first + 1].bounds) ? 0 : 1;
                stack[size++] = node.first + 1 - sooner;
                stack[size++] = node.first + sooner;
            }
        }
    }

    void build(const std::vector<Volume>& items, int node, int first, int count)
    {
        const auto begin = m_order.begin() + first;
        Volume centres;
        std::for_each(begin, begin + count, [&](int item) {
            m_nodes[node].bounds.add(items[item]);
            centres.add(items[item].centre());
        });
        if (count <= m_leafSize) {
            std::sort(begin, begin + count);
            m_nodes[node].first = first;
            m_nodes[node].count = count;
            return;
        }
        const int axis = longestAxis(centres.size());
        const auto key = [&](int item) { return std::pair(items[item].low[axis] + items[item].high[axis], item); };
        const int half = count / 2;
        std::nth_element(begin, begin + half, begin + count, [&](int a, int b) { return key(a) < key(b); });
        const int children = static_cast<int>(m_nodes.size());
        m_nodes[node].first = children;
        m_nodes.resize(m_nodes.size() + 2);
        build(items, children, first, half);
        build(items, children + 1, first + half, count - half);
    }

    static int longestAxis(Point size)
    {
        int longest = 0;
        for (int axis = 1; axis < Point::length(); ++axis) {
            longest = size[axis] > size[longest] ? axis : longest;
        }
        return longest;
    }

    std::vector<Node> m_nodes;
    std::vector<int> m_order;
    int m_leafSize = 0;
};

} // namespace playbench::splat
