#pragma once

#include "core/splat/geometry/polygon.h"
#include "core/splat/level/budget.h"
#include "core/splat/level/shells.h"

namespace playbench::splat {

/// A convex piece of a triangle that is open to the air.
struct Facet {
    Polygon corners;
    Vec3 normal{0};
    int object = 0;
    int shell = 0;
    int triangle = 0;
    int source = 0; ///< As in `Triangle`.
    int chart = -1;
    bool isUntouched = false; ///< The whole triangle, which no other shell meets.
};

/// The part above the floor and between the walls, which may be empty.
[[nodiscard]] Polygon insideRoom(Polygon polygon, Vec3 room);

/// Cuts triangles where other shells meet them, and drops the pieces that are inside a solid, pressed against
/// another face, doubled, or outside the room. Stops early if the budget runs out.
[[nodiscard]] std::vector<Facet> exposedFacets(const std::vector<Triangle>& triangles, const Shells& shells,
                                               const std::optional<Vec3>& room, Budget& budget);

} // namespace playbench::splat
