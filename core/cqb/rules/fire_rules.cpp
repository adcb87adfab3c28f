#include "core/cqb/rules/fire_rules.h"

namespace playbench::cqb {

// Rule roe.arrest-first
Verdict arrestFirst(Team& team, int member, const Contact& target)
{
    if (team.isOff(Rule::RoeArrestFirst)) {
        return switchedOff(Rule::RoeArrestFirst);
    }
    const bool isShooting = target.bearing == Bearing::Shooting;
    const Phase phase = team.intents.members[member].phase;
    if (!isShooting && isArmed(target.bearing) && (phase == Phase::Enter || phase == Phase::Search)) {
        team.call(member, Call::Surrender);
    }
    return verdict(Rule::RoeArrestFirst, !isShooting, whether("target is shooting", isShooting));
}

// Rule roe.no-blind-fire
Verdict noBlindFire(const Team& team, int member, const Contact& target)
{
    if (team.isOff(Rule::RoeNoBlindFire)) {
        return switchedOff(Rule::RoeNoBlindFire);
    }
    const bool isInSight = (target.seenBy & bitOf(member)) != 0;
    return verdict(Rule::RoeNoBlindFire, !isInSight, whether("target is in sight", isInSight));
}

// Rule engage.clear-line
Verdict clearLine(Team& team, int member, const Contact& target)
{
    if (team.isOff(Rule::EngageClearLine)) {
        return switchedOff(Rule::EngageClearLine);
    }
    const double margin = team.radius() + team.parameters().lineMargin;
    const auto isInLine = [&, from = team.positionOf(member)](Vec2 body) {
        return glm::dot(body - from, target.position - from) > 0 && passesWithin(from, target.position, body, margin);
    };
    double inLine = team.isUp(1 - member) && isInLine(team.positionOf(1 - member)) ? 1 : 0;
    for (const Contact& other : team.known) {
        if (!other.isLying && !isArmed(other.bearing) && other.person != target.person && isInLine(other.position)) {
            ++inLine;
            team.call(member, Call::GetDown, other.person);
        }
    }
    return verdict(Rule::EngageClearLine, inLine > 0, {"people in the line", inLine, "", 0});
}

} // namespace playbench::cqb
