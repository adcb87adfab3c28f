#pragma once

#include "core/splat/geometry/segment_sieve.h"
#include "core/splat/level/page_bits.h"

#include <cstdint>
#include <span>

namespace playbench::splat {

/// A straight piece of a chart's outline, with the chart on its left.
struct Seam {
    Segment2 edge;
    Segment2 farEdge;      ///< The same edge in the neighbour's plane.
    int neighbour = -1;    ///< The chart beyond it; -1 where ink stops.
    bool isSmooth = false; ///< Part of a curve, not a crease.
    Motion unfolding;      ///< From this chart's plane to the neighbour's.
    Segment3 edgeInSpace;
};

/// A run of smooth seams with one neighbour. A finer mesh has more seams, but no more borders.
struct Border {
    Segment2 chord;   ///< With the chart on its left.
    double width = 0; ///< None of its seams is farther from the chord.
    int neighbour = 0;
    Motion fromNeighbour;    ///< From the neighbour's plane to this chart's.
    Vec2 neighbourMiddle{0}; ///< In this chart's plane.
};

/// Connected facets that face nearly one way, projected onto a plane. It holds one image of ink.
struct Chart {
    Vec3 origin{0};
    Vec3 normal{0};
    Vec3 across{0}; ///< The plane's x and y axes.
    Vec3 up{0};
    double stretch = 1; ///< Gives back the area that a curved chart loses in projection.
    bool isCurved = false;
    bool isScored = true;
    Vec2 extent{0}; ///< The chart lies between (0, 0) and this.
    double area = 0;
    std::vector<int> facets;

    std::vector<Seam> seams; ///< Those that are not smooth come first.
    SegmentSieve seamSieve;
    BoxTree<Vec2> creaseTree; ///< Of the seams that are not smooth.
    std::vector<Border> borders;
    SegmentSieve borderSieve;

    Int2 texels{0};
    Vec2 texelScale{0};
    Vec2 texelShift{0};
    Int2 pages{0};
    int firstPage = 0;
    std::int64_t texelWeight = 0; ///< One texel's share of the area, in whole units so that sums are exact.

    [[nodiscard]] Vec2 flatten(Vec3 point) const
    {
        return Vec2(glm::dot(point - origin, across), glm::dot(point - origin, up)) * stretch;
    }

    /// The point of the chart's plane, which on a curved chart is a little off the surface.
    [[nodiscard]] Vec3 lift(Vec2 flat) const { return origin + (((across * flat.x) + (up * flat.y)) / stretch); }

    /// Texel (x, y) has its centre at (x + 0.5, y + 0.5). Painting, queries and drawing all use this mapping.
    [[nodiscard]] Vec2 toTexels(Vec2 flat) const { return (flat * texelScale) + texelShift; }

    [[nodiscard]] int pageAt(int column, int row) const { return firstPage + (row * pages.x) + column; }
    [[nodiscard]] int pageOf(Int2 texel) const { return pageAt(texel.x / pageSize, texel.y / pageSize); }
};

/// A point on the surface.
struct Spot {
    int chart = 0;
    Vec2 at{0};
};

} // namespace playbench::splat
