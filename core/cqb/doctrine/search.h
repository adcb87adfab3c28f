#pragma once

#include "core/cqb/doctrine/team.h"

namespace playbench::cqb {

/// The search of one area. The lead walks and arrests; its partner stays near, looks and covers.
struct Search {
    int area = FloorPlan::none;
    Crew crew;
    std::optional<Vec2> destination; ///< A suspect, or the centre of `tile`.
    std::optional<Int2> tile;        ///< The unseen one that the lead is after.
    bool isWalking = false;
    std::optional<Int2> partnerLook;
    std::vector<Vec2> innerDoors; ///< A point before each closed door of a room.
    std::optional<Vec2> coveredDoor;
    std::optional<int> progressAtSwap; ///< When the two last changed roles.
    bool isOver = false;
};

[[nodiscard]] Search beginSearch(const Team& team, int area, const Crew& crew);
[[nodiscard]] std::optional<Vec2> innerDoorInView(const Team& team, const Search& search, int member);

/// The nearest suspect in the area who is neither cuffed nor down.
[[nodiscard]] const Contact* nextSuspect(const Team& team, const Search& search);
void dealWith(Team& team, Search& search, const Contact& suspect);

/// Turns or walks to the nearest unseen tile, and tells whether any is left.
bool lookFurther(Team& team, Search& search);

void backUpLead(Team& team, Search& search, const Contact* suspect);

/// What stops the search, once neither member can get any further.
[[nodiscard]] std::optional<Obstacle> searchObstacle(Team& team, Search& search);

} // namespace playbench::cqb
