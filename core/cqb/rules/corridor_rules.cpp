#include "core/cqb/rules/corridor_rules.h"

#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/conduct_rules.h"

namespace playbench::cqb {

// Rule corridor.rear-guard
Verdict rearGuard(Team& team, int trailing)
{
    if (team.isOff(Rule::CorridorRearGuard)) {
        return switchedOff(Rule::CorridorRearGuard);
    }
    const bool isUnsecured = team.isInUnsecuredCorridor(trailing);
    if (isUnsecured) {
        const Pose& leader = team.members[1 - trailing].pose;
        const Vec2 heading = wayAhead(team, 1 - trailing).value_or(leader.position + leader.facing) - leader.position;
        team.pose(trailing, Phase::Guard, team.positionOf(trailing) - (glm::normalize(heading) * (2 * tileSize)));
    }
    return verdict(Rule::CorridorRearGuard, isUnsecured, whether("corridor is secure", !isUnsecured));
}

// Rule corridor.secure
Verdict secureCorridor(Team& team, int area)
{
    if (team.isOff(Rule::CorridorSecure)) {
        return switchedOff(Rule::CorridorSecure);
    }
    const Patch& corridor = team.plan().areas()[area];
    const Reading seen{"corridor seen", team.percentSeen(area), "%", team.parameters().securePercent};
    if (seen.value < seen.threshold) {
        return verdict(Rule::CorridorSecure, false, seen);
    }
    const auto armed = std::ranges::count_if(team.known, [&](const Contact& contact) {
        return isArmed(contact.bearing) && team.plan().areaAt(tileOf(contact.position)) == area;
    });
    if (armed == 0) {
        team.isSecure[area] = true;
        team.reported.erase({Topic::Unsecure, area});
        radio(team, {team.nearestMemberUp(corridor.centre()), Topic::Secure, area});
    }
    return verdict(Rule::CorridorSecure, armed == 0, seen, {"armed suspects in it", static_cast<double>(armed), "", 0});
}

// Rule corridor.unsecure
Verdict unsecureCorridor(Team& team, int area, const Contact& enemy)
{
    if (team.isOff(Rule::CorridorUnsecure)) {
        return switchedOff(Rule::CorridorUnsecure);
    }
    team.isSecure[area] = false;
    team.isCleared[area] = false;
    team.unsecuredCorridors.push_back(area);
    team.reported.erase({Topic::Secure, area});
    radio(team, {team.nearestMemberUp(enemy.position), Topic::Unsecure, area});
    return verdict(Rule::CorridorUnsecure, true, whether("enemy in a secure corridor", true));
}

// Rule corridor.t-junction
Verdict tJunction(Team& team, const Doorway& mouth, std::optional<JunctionCheck>& check)
{
    if (team.isOff(Rule::CorridorTJunction)) {
        return switchedOff(Rule::CorridorTJunction);
    }
    if (!check) {
        check = beginJunctionCheck(team, mouth);
    }
    keepTheFile(team, *check);
    const bool areInPlace = team.hasArrived(0) && team.hasArrived(1);
    if (check->isSteppingOut) {
        check->lookTicks += areInPlace ? 1 : 0;
    } else if (areInPlace) {
        stepOutTogether(team, *check);
    }
    for (const int member : {0, 1}) {
        const double along = check->isSteppingOut ? check->sides[member] * team.briefing->eyesight.range : 0;
        team.pose(member, Phase::Junction, mouth.point(along, tileSize / 2));
    }
    const Reading looked{"looked down both arms for", toSeconds(check->lookTicks), "s", team.parameters().lookTime};
    check->isOver = check->isOver || looked.value >= looked.threshold || team.members[0].walk.obstacle ||
                    team.members[1].walk.obstacle;
    return verdict(Rule::CorridorTJunction, true, looked);
}

} // namespace playbench::cqb
