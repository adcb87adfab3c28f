#pragma once

#include "core/cqb/doctrine/team.h"
#include "core/cqb/space/doorway.h"

/// The places round a door that the rules send members to. A side is +1 or -1 along the doorway's x, or 0 for neither.
namespace playbench::cqb {

struct Post {
    Vec2 spot{};
    int side = 0;
};

[[nodiscard]] int sideOf(const Doorway& doorway, Vec2 position);

/// Against the wall beside the door, where that can be stood at. A wide door that fills the end of a passage has them
/// before its two ends.
[[nodiscard]] std::vector<Post> stackPosts(const Team& team, const Doorway& doorway);
/// Straight before the door, for when neither side can be stood at.
[[nodiscard]] Post frontPost(const Team& team, const Doorway& doorway);
/// The same at a wide door, but before the one of its tiles that is nearest to `from`.
[[nodiscard]] Post nearestLanePost(const Team& team, const Doorway& doorway, Vec2 from);
/// The nearest place outside that keeps clear of a member at `taken` and of its check. With `from`, it is on that side
/// of the member.
[[nodiscard]] std::optional<Post> coverPost(Team& team, const Doorway& doorway, Vec2 taken,
                                            std::optional<Vec2> from = {});

[[nodiscard]] Vec2 jambSpot(const Team& team, const Doorway& doorway, int side);
/// How far from the middle a member walks who keeps to its own side of the opening.
[[nodiscard]] double laneOffset(const Team& team, const Doorway& doorway);
[[nodiscard]] bool fitsTwo(const Team& team, const Doorway& doorway);

/// The pie's arc from `side`, at a share of its length.
[[nodiscard]] Vec2 arcPoint(const Team& team, const Doorway& doorway, int side, double share);
/// Of its start, its quarters and its end.
[[nodiscard]] int freeArcPoints(const Team& team, const Doorway& doorway);
/// The arc in steps of one tick, with a chord wherever something is in the way.
[[nodiscard]] std::vector<Vec2> arcRoute(const Team& team, const Doorway& doorway, const Post& start, double speed);

/// Points to look at in the room beyond.
[[nodiscard]] Vec2 farCorner(const FloorPlan& plan, const Doorway& doorway, int side);
[[nodiscard]] Vec2 roomMiddle(const FloorPlan& plan, const Doorway& doorway);

/// One member's way into a room.
struct Approach {
    Doorway doorway;
    int side = 0;
    std::optional<Vec2> taken; ///< The other member's spot.
    double doorClearance = 0;  ///< To keep from closed doors.
};

/// Where an entry ends: the near corner, or failing that a place along the side wall.
[[nodiscard]] std::optional<Vec2> cornerSpot(Team& team, const Approach& approach);
/// The corner along the door's wall, if furniture stands before it.
[[nodiscard]] std::optional<Vec2> cornerBehindFurniture(Team& team, const Approach& approach);
/// The furthest that a straight walk gets towards that corner, while leaving the way round to it free.
[[nodiscard]] std::optional<Vec2> spotBeforeFurniture(Team& team, const Approach& approach, Vec2 corner);

/// How far the nearest tile of a closed door is, if that is less than `reach`.
[[nodiscard]] std::optional<double> closedDoorNear(const Team& team, Vec2 spot, double reach);

} // namespace playbench::cqb
