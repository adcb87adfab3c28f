#pragma once

#include "core/base/vector.h"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <span>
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
    explicit BoxTree(const std::vector<Volume>& items, int leafSize = 4) : m_leafSize(leafSize)
    {
        std::vector<Entry> entries;
        entries.reserve(items.size());
        for (const Volume& item : items) {
            entries.push_back({item.centre(), static_cast<int>(entries.size())});
        }
        if (!items.empty()) {
            m_order.reserve(items.size());
            m_nodes.resize(1);
            build(items, entries, 0);
        }
    }

    [[nodiscard]] bool isEmpty() const { return m_nodes.empty(); }

    /// Calls `visit(item)` for each item of every leaf whose bounds pass `isWanted`.
    template <typename IsWanted, typename Visit> void search(const IsWanted& isWanted, const Visit& visit) const
    {
        searchInOrder([&](const Volume& bounds, int /*node*/) { return isWanted(bounds); }, visit, inAnyOrder);
    }

    /// For each node, the group of all its items, or -1 if they differ.
    [[nodiscard]] std::vector<int> groupsOfNodes(const std::vector<int>& groupOfItem) const
    {
        std::vector<int> groups(m_nodes.size());
        for (std::size_t index = m_nodes.size(); index-- > 0;) {
            const Node& node = m_nodes[index];
            const auto groupOf = [&](int i) { return node.count > 0 ? groupOfItem[m_order[i]] : groups[i]; };
            groups[index] = groupOf(node.first);
            for (int i = 1; i < (node.count > 0 ? node.count : 2); ++i) {
                groups[index] = groupOf(node.first + i) == groups[index] ? groups[index] : -1;
            }
        }
        return groups;
    }

    /// As `search`, but passes over the nodes that `groupsOfNodes` gave to `group` alone.
    template <typename IsWanted, typename Visit>
    void searchOutside(int group, const std::vector<int>& groups, const IsWanted& isWanted, const Visit& visit) const
    {
        searchInOrder([&](const Volume& bounds, int node) { return groups[node] != group && isWanted(bounds); }, visit,
                      inAnyOrder);
    }

    /// Visits at least the items that overlap `area`.
    template <typename Visit> void near(const Volume& area, const Visit& visit) const
    {
        search([&](const Volume& bounds) { return bounds.overlaps(area); }, visit);
    }

    /// Visits at least the items within `reach` of `point`, nearer ones first. `visit` may shrink `reach`.
    template <typename Visit> void outwardsFrom(Point point, const double& reach, const Visit& visit) const
    {
        searchInOrder([&](const Volume& bounds, int /*node*/) { return bounds.distanceTo(point) <= reach; }, visit,
                      [&](const Volume& a, const Volume& b) { return a.distanceTo(point) <= b.distanceTo(point); });
    }

    /// In a plane: visits at least the items that a ray meets within `reach`, nearer ones first. `visit` may shrink
    /// `reach`. `heading` is a unit vector.
    template <typename Visit> void alongRay(Point from, Point heading, const double& reach, const Visit& visit) const
    {
        const Point spread = glm::abs(heading);
        const auto isMet = [&](const Volume& bounds, int /*node*/) {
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

    struct Entry {
        Point centre;
        int item = 0;
    };

    static constexpr auto inAnyOrder = [](const Volume& /*one*/, const Volume& /*other*/) { return true; };

    template <typename IsWanted, typename Visit, typename ComesFirst>
    void searchInOrder(const IsWanted& isWanted, const Visit& visit, const ComesFirst& comesFirst) const
    {
        std::array<int, 40> stack; // Halving keeps the depth under 32.
        stack[0] = 0;
        for (std::size_t size = m_nodes.empty() ? 0 : 1; size > 0;) {
            const int index = stack[--size];
            const Node& node = m_nodes[index];
            if (!isWanted(node.bounds, index)) {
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

    void build(const std::vector<Volume>& items, std::span<Entry> entries, int node)
    {
        if (std::ssize(entries) <= m_leafSize) {
            std::ranges::sort(entries, {}, &Entry::item);
            m_nodes[node].first = static_cast<int>(m_order.size());
            m_nodes[node].count = static_cast<int>(entries.size());
            for (const Entry& entry : entries) {
                m_nodes[node].bounds.add(items[entry.item]);
                m_order.push_back(entry.item);
            }
            return;
        }
        Volume centres;
        for (const Entry& entry : entries) {
            centres.add(entry.centre);
        }
        const int axis = longestAxis(centres.size());
        const std::size_t half = entries.size() / 2;
        std::ranges::nth_element(entries, entries.subspan(half).begin(), [axis](const Entry& a, const Entry& b) {
            return a.centre[axis] != b.centre[axis] ? a.centre[axis] < b.centre[axis] : a.item < b.item;
        });
        const int children = static_cast<int>(m_nodes.size());
        m_nodes.resize(m_nodes.size() + 2);
        build(items, entries.first(half), children);
        build(items, entries.subspan(half), children + 1);
        m_nodes[node] = {m_nodes[children].bounds, children};
        m_nodes[node].bounds.add(m_nodes[children + 1].bounds);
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
