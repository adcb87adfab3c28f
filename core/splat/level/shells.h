#pragma once

#include "core/splat/geometry/box_tree.h"
#include "core/splat/level/triangles.h"

namespace playbench::splat {

/// Triangles of one object that hang together by shared edges.
struct Shell {
    Bounds3 bounds;
    bool isSolid = false; ///< Closed and facing outwards, so it hides whatever is inside.
};

struct Shells {
    std::vector<Shell> all;
    std::vector<int> shellOf; ///< By triangle.
    /// By triangle and edge: the one other triangle that shares the edge, or -1.
    std::vector<std::array<int, 3>> neighbours;
};

[[nodiscard]] Shells findShells(const std::vector<Triangle>& triangles);

} // namespace playbench::splat
