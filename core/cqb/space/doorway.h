#pragma once

#include "core/cqb/space/floor_plan.h"

namespace playbench::cqb {

/// A door as seen from one side. Rules work in its frame: x along the wall, y inwards from the mouth.
struct Doorway {
    int door = FloorPlan::none;
    int area = FloorPlan::none; ///< The one beyond it.
    Vec2 mouth{};               ///< The middle of the opening's outer side.
    Vec2 inward{};
    double halfWidth = 0;
    double depth = 0;

    [[nodiscard]] Vec2 point(double along, double in) const
    {
        return mouth + (perpendicular(inward) * along) + (inward * in);
    }

    [[nodiscard]] Vec2 local(Vec2 position) const
    {
        return {cross(inward, position - mouth), glm::dot(inward, position - mouth)};
    }

    /// Negative outside. The door line runs through the middle of the wall.
    [[nodiscard]] double pastDoorLine(Vec2 position) const { return local(position).y - (depth / 2); }

    bool operator==(const Doorway&) const = default;
};

/// The ground reached by walking from ground at `outside` straight through a door, if there is such a way.
[[nodiscard]] std::optional<Int2> tileBeyondDoor(const FloorPlan& plan, Int2 outside, Int2 inward);

/// The whole opening that such a way is part of.
[[nodiscard]] Doorway doorwayFrom(const FloorPlan& plan, Int2 outside, Int2 inward);

/// Where a corridor opens into a cross corridor with an arm on each side, one step on from `last`, as an opening of no
/// depth.
[[nodiscard]] std::optional<Doorway> junctionFrom(const FloorPlan& plan, Int2 last, Int2 heading);

} // namespace playbench::cqb
