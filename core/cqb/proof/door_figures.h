#pragma once

#include "core/cqb/proof/study.h"

/// Figures of how the squad moved and looked. Those about a door are of the first one that it opened, unless they
/// say otherwise. Each is missing if what it measures never happened.
namespace playbench::cqb::figures {

using Figure = std::optional<double>;

inline void keepLeast(Figure& least, double value)
{
    least = std::min(least.value_or(value), value);
}

[[nodiscard]] Figure closestApproach(const Study& study);
[[nodiscard]] Figure travel(const Study& study, int member);
[[nodiscard]] Figure topSpeed(const Study& study, Phase phase);
[[nodiscard]] Figure phaseStart(const Study& study, Phase phase);
[[nodiscard]] Figure phaseLength(const Study& study, Phase phase);
/// Of the point at its last position, from the nearest door's middle.
[[nodiscard]] Figure endDistanceFromDoor(const Study& study);

[[nodiscard]] Figure membersEntered(const Study& study);
[[nodiscard]] Figure pointLead(const Study& study);
[[nodiscard]] Figure secondFromDoorAtOpening(const Study& study);
/// From opening to entering, the least over all doors.
[[nodiscard]] Figure shortestCheck(const Study& study);
[[nodiscard]] Figure quietBeforeEntry(const Study& study);
[[nodiscard]] Figure shooterSeenBeforeThrow(const Study& study);

[[nodiscard]] Figure distanceFromJambs(const Study& study);
[[nodiscard]] Figure gazeCrossingTime(const Study& study);
/// Beside the door, counted positive on the side where the phase began.
[[nodiscard]] Figure offsetInPhase(const Study& study, Phase phase, bool isAtEnd);
/// The mean angle between a member's gaze and the mouth of the door, from the door's opening on.
[[nodiscard]] Figure gazeError(const Study& study, int member, Phase phase);

/// How far each member ends its entry on the side where it began it: the lesser of the two.
[[nodiscard]] Figure hookDistance(const Study& study);
[[nodiscard]] Figure pointDepthAsSecondStarts(const Study& study);
[[nodiscard]] Figure tilesNeverSeen(const Study& study);

} // namespace playbench::cqb::figures
