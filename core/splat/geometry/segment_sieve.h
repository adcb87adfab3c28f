#pragma once

#include "core/splat/geometry/box_tree.h"
#include "core/splat/geometry/flat.h"

#include <bit>
#include <cstdint>
#include <span>

namespace playbench::splat {

/// Finds the few segments of an outline that matter to a walk or a stamp. A ragged outline has dozens, and testing them
/// all in vector instructions, with no branch, is quicker than descending a tree. Only a long one needs a tree as well.
class SegmentSieve {
public:
    /// Everything within `width` of a segment.
    struct Item {
        Segment2 segment;
        double width = 0;
    };

    SegmentSieve() = default;
    explicit SegmentSieve(std::span<const Item> items);

    /// Visits at least the segments that a ray crosses from their left within `reach`, which `visit` may shrink.
    /// `heading` is a unit vector.
    template <typename Visit> void alongRay(Vec2 from, Vec2 heading, const double& reach, const Visit& visit) const
    {
        const Frame frame(from, heading);
        const float slack = slackAround(from);
        const auto end = static_cast<float>(reach) + slack;
        const auto isCrossed = [=](const Group& group, int lane) {
            const Lane local = frame.take(group, lane);
            return std::max(std::abs(local.y) - local.halfY - slack,
                            std::max(-local.x - slack, local.x - end) - std::abs(local.halfX));
        };
        if (m_groups.size() <= groupsPerBatch) {
            sift(0, isCrossed, visit);
        } else {
            m_batches.alongRay(from, heading, reach, [&](int batch) { sift(batch, isCrossed, visit); });
        }
    }

    /// Visits at least the items that meet the ellipse, and few others.
    template <typename Visit> void meeting(const Ellipse& ellipse, const Visit& visit) const
    {
        if (m_groups.empty()) {
            return;
        }
        const Frame frame(ellipse.centre, ellipse.axis);
        const float slack = slackAround(ellipse.centre);
        const float halfLength = static_cast<float>(ellipse.halfLength) + slack;
        const float halfWidth = static_cast<float>(ellipse.halfWidth) + slack;
        const auto isMet = [=](const Group& group, int lane) {
            const Lane local = frame.take(group, lane);
            const float roomX = halfLength + group.width[lane];
            const float roomY = halfWidth + group.width[lane];
            const float across = std::abs((local.x * local.halfY) - (local.y * local.halfX)) -
                                 (roomX * std::abs(local.halfY)) - (roomY * std::abs(local.halfX));
            return std::max(across, std::max(std::abs(local.x) - std::abs(local.halfX) - roomX,
                                             std::abs(local.y) - std::abs(local.halfY) - roomY));
        };
        if (m_groups.size() <= groupsPerBatch) {
            sift(0, isMet, visit);
        } else {
            m_batches.near({ellipse.centre - ellipse.halfExtent(), ellipse.centre + ellipse.halfExtent()},
                           [&](int batch) { sift(batch, isMet, visit); });
        }
    }

private:
    using Floats = glm::vec<2, float>;

    static constexpr int lanes = 8;
    static constexpr std::size_t groupsPerBatch = 8;

    /// Each segment is its middle and the way from there to its end.
    struct alignas(32) Group {
        std::array<float, lanes> x;
        std::array<float, lanes> y;
        std::array<float, lanes> halfX;
        std::array<float, lanes> halfY;
        std::array<float, lanes> width;
        std::array<int, lanes> item;
    };

    struct Lane {
        float x;
        float y;
        float halfX;
        float halfY;
    };

    /// Coordinates along and to the left of an axis.
    struct Frame {
        Floats origin;
        Floats axis;

        Frame(Vec2 point, Vec2 direction) : origin(point), axis(direction) {}

        [[nodiscard]] Lane take(const Group& group, int lane) const
        {
            const float x = group.x[lane] - origin.x;
            const float y = group.y[lane] - origin.y;
            return {(x * axis.x) + (y * axis.y), (y * axis.x) - (x * axis.y),
                    (group.halfX[lane] * axis.x) + (group.halfY[lane] * axis.y),
                    (group.halfY[lane] * axis.x) - (group.halfX[lane] * axis.y)};
        }
    };

    /// More than single precision can be wrong by.
    [[nodiscard]] float slackAround(Vec2 point) const
    {
        return static_cast<float>(2e-6 * (m_farthest + std::abs(point.x) + std::abs(point.y)));
    }

    /// Visits the items of a batch whose gap is not positive.
    template <typename GapOf, typename Visit> void sift(int batch, const GapOf& gapOf, const Visit& visit) const
    {
        static constexpr std::array<int, lanes> bitOfLane{1, 2, 4, 8, 16, 32, 64, 128};
        const Group* groups = m_groups.data() + (batch * groupsPerBatch);
        const std::size_t count = std::min(groupsPerBatch, m_groups.size() - (batch * groupsPerBatch));
        std::uint64_t hits = 0;
        for (std::size_t group = 0; group < count; ++group) {
            int bits = 0;
            for (int lane = 0; lane < lanes; ++lane) {
                bits |= bitOfLane[lane] & -static_cast<int>(gapOf(groups[group], lane) <= 0);
            }
            hits |= static_cast<std::uint64_t>(bits) << (group * lanes);
        }
        for (; hits != 0; hits &= hits - 1) {
            const int hit = std::countr_zero(hits);
            visit(groups[hit / lanes].item[hit % lanes]);
        }
    }

    std::vector<Group> m_groups;
    double m_farthest = 1;   ///< No coordinate is larger.
    BoxTree<Vec2> m_batches; ///< Empty if there is only one.
};

} // namespace playbench::splat
