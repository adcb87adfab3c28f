#include "core/cqb/rules/conduct_rules.h"

namespace playbench::cqb {

// Rule move.speed
Verdict moveSpeed(const Team& team, int member, Phase phase, double& speed)
{
    speed = team.parameters().speed;
    if (team.isOff(Rule::MoveSpeed)) {
        return switchedOff(Rule::MoveSpeed);
    }
    // A rear guard keeps the pace of the one in front.
    phase = phase == Phase::Guard ? team.intents.members[1 - member].phase : phase;
    const bool isCareful =
        isChecking(phase) || phase == Phase::Junction || phase == Phase::Enter || phase == Phase::Search;
    if (isCareful && !team.members[member].isHurried) {
        speed *= team.parameters().carefulShare;
    }
    return verdict(Rule::MoveSpeed, true, {"speed", speed, "px/s"});
}

// Rule move.weapon-ready
Verdict weaponReady(Team& team, int member)
{
    Intent& intent = team.intents.members[member];
    const bool isOff = team.isOff(Rule::MoveWeaponReady);
    const bool hasAim = intent.aim.has_value();
    if (isOff || !hasAim) {
        intent.aim = team.positionOf(member) + intent.velocity;
    }
    return isOff ? switchedOff(Rule::MoveWeaponReady)
                 : verdict(Rule::MoveWeaponReady, hasAim, whether("something to aim at", hasAim));
}

// Rule radio.report
Verdict reportOnce(Team& team, const Report& report)
{
    if (team.isOff(Rule::RadioReport)) {
        return switchedOff(Rule::RadioReport);
    }
    const bool isNews = team.reported.emplace(report.topic, report.subject).second;
    if (isNews) {
        team.intents.radio.push_back(report);
    }
    return verdict(Rule::RadioReport, isNews, whether("reported before", !isNews));
}

} // namespace playbench::cqb
