#pragma once

#include "core/cqb/doctrine/spots.h"

namespace playbench::cqb {

enum class Stage : std::uint8_t { Stack, Open, FlashbangFirst, Check, Flashbang, Enter, Inside };
std::span<const Choice> choicesOf(Stage);

/// Those in sight who count towards the decision to enter.
struct Threats {
    int shooters = 0;
    int others = 0;       ///< Armed, but not shooting.
    int unanswered = 0;   ///< The same, whether in sight or remembered.
    int witness = nobody; ///< A member who sees the worst of them.
    Vec2 position{};      ///< Of that one.
};

/// The drill at one door, from stacking up to the corners of the room.
struct Entry {
    Doorway doorway;
    Opening by = Opening::Hand;
    bool isUrgent = false;
    Crew crew;
    bool isCramped = false; ///< The two have no room to change places.
    Stage stage = Stage::Stack;
    int stageTicks = 0;
    Verdict roles;
    Verdict handle;
    int openingSide = 0; ///< Where the lead must stand, if that matters.
    bool isDynamic = false;
    double lookTime = 0;

    std::array<Post, largestSquad> posts; ///< By member, as are the other arrays.
    bool isOneEachSide = false;
    int freeArcPoints = 0;

    Phase check = Phase::Stack;
    std::vector<Vec2> arc;
    int lookTicks = 0;
    bool isChecked = false;
    Threats threats;
    int shooterTicks = 0;
    int lastArmedTick = 0;
    std::optional<int> lastShooterTick;
    bool mustGoIn = false; ///< Overrides the quiet time.

    Verdict hook;
    Verdict innerDoor;
    double doorClearance = 0;
    std::array<Verdict, largestSquad> furniture;
    std::array<std::optional<Vec2>, largestSquad> sectors; ///< What a member who stops at furniture aims at.
    int takesOver = nobody;
    std::array<std::optional<Vec2>, largestSquad> corners;
    std::array<int, largestSquad> sides{}; ///< Of the door, on the way in.
    std::vector<Vec2> leadsTrail;
    bool isCrossing = false;
    std::array<bool, largestSquad> hasSetOff{};
};

/// Starts the drill afresh with the entry's door, opening, haste and crew: chooses the posts and sends the crew there.
void beginEntry(Team& team, Entry& entry);

[[nodiscard]] Approach approachOf(const Entry& entry, int member);
void chooseCorners(Team& team, Entry& entry);

/// One tick of the drill, which is over at `Stage::Inside`.
[[nodiscard]] std::optional<Obstacle> advanceEntry(Team& team, Entry& entry);

/// Walks to a post, and tells whether the member stands there facing the door.
bool stackUp(Team& team, int member, const Doorway& doorway);

/// Sends a member through the door to its corner, if it has one and is not on its way yet.
void setOff(Team& team, Entry& entry, int member);

} // namespace playbench::cqb
