#include "core/cqb/rules/check_rules.h"

#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/conduct_rules.h"

namespace playbench::cqb {
namespace {

/// Tells whether this is the check's first tick.
bool beginsCheck(Entry& entry, Phase check)
{
    return std::exchange(entry.check, check) != check;
}

/// Counts the time spent looking in, which starts once everybody is in place and stops for a fight outside.
double lookOn(const Team& team, Entry& entry)
{
    const auto isInPlace = [&](int member) { return team.hasArrived(member); };
    constexpr double cosineOfSixtyDegrees = 0.5;
    const Member& lead = team.members[entry.crew.lead()];
    const Vec2 toDoor = entry.doorway.point(0, entry.doorway.depth) - lead.pose.position;
    const bool isDistracted = lead.aimTicks > 0 && !isInCone(lead.pose.facing, toDoor, cosineOfSixtyDegrees);
    entry.lookTicks += !isDistracted && std::all_of(entry.crew.begin(), entry.crew.end(), isInPlace) ? 1 : 0;
    entry.isChecked = toSeconds(entry.lookTicks) >= 2 * entry.lookTime;
    return toSeconds(entry.lookTicks);
}

void countThreat(Threats& threats, const Contact& contact, unsigned seenBy)
{
    const bool isShooter = contact.bearing == Bearing::Shooting;
    threats.unanswered += isShooter ? 0 : 1;
    if (seenBy == 0) {
        return;
    }
    if (threats.shooters == 0) {
        threats.witness = (seenBy & bitOf(0)) != 0 ? 0 : 1;
        threats.position = contact.position;
    }
    ++(isShooter ? threats.shooters : threats.others);
}

} // namespace

// Rule check.never-rush
Verdict neverRush(const Team& team, const Entry& entry)
{
    if (team.isOff(Rule::CheckNeverRush)) {
        return switchedOff(Rule::CheckNeverRush);
    }
    return verdict(Rule::CheckNeverRush, !entry.isChecked, whether("room is checked", entry.isChecked));
}

// Rule check.limited-penetration
Verdict limitedPenetration(Team& team, Entry& entry)
{
    if (team.isOff(Rule::CheckLimitedPenetration)) {
        return switchedOff(Rule::CheckLimitedPenetration);
    }
    if (!entry.isOneEachSide) {
        return verdict(Rule::CheckLimitedPenetration, false, {"sides of the door held", 1, "", 2});
    }
    if (beginsCheck(entry, Phase::Penetrate)) {
        for (const int member : entry.crew) {
            walkAlong(team, member, {jambSpot(team, entry.doorway, entry.posts[member].side)}, Goal::Post);
        }
    }
    const double looked = lookOn(team, entry);
    const double lookTime = entry.lookTime;
    for (const int member : entry.crew) {
        team.pose(member, Phase::Penetrate,
                  looked < lookTime ? farCorner(team.plan(), entry.doorway, -entry.posts[member].side)
                                    : roomMiddle(team.plan(), entry.doorway));
    }
    return verdict(Rule::CheckLimitedPenetration, true, {"looked for", looked, "s", 2 * lookTime});
}

// Rule check.pie
Verdict pie(Team& team, Entry& entry)
{
    if (team.isOff(Rule::CheckPie)) {
        return switchedOff(Rule::CheckPie);
    }
    const double needed = team.parameters().piePoints;
    const Reading room{"free points of the arc", static_cast<double>(entry.freeArcPoints), "", needed};
    if (room.value < needed || entry.isOneEachSide) {
        return verdict(Rule::CheckPie, false, room);
    }
    const int lead = entry.crew.lead();
    if (beginsCheck(entry, Phase::Pie)) {
        double speed = 0;
        team.note(bitOf(lead), moveSpeed(team, lead, Phase::Pie, speed));
        entry.arc = arcRoute(team, entry.doorway, entry.posts[lead], speed);
        walkAlong(team, lead, entry.arc, Goal::Post);
    }
    team.pose(lead, Phase::Pie, entry.doorway.mouth);
    entry.isChecked = team.hasArrived(lead);
    return verdict(Rule::CheckPie, true, room);
}

// Rule check.peek
Verdict peek(Team& team, Entry& entry)
{
    if (team.isOff(Rule::CheckPeek)) {
        lookOn(team, entry);
        return switchedOff(Rule::CheckPeek);
    }
    const int lead = entry.crew.lead();
    const Doorway& doorway = entry.doorway;
    if (beginsCheck(entry, Phase::Peek)) {
        const Post& post = entry.posts[lead];
        const double lean = team.parameters().lean;
        const Vec2 from = doorway.local(post.spot);
        const Vec2 to = doorway.point(from.x - (post.side * lean), from.y + (post.side == 0 ? lean : 0));
        walkAlong(team, lead, {to}, Goal::Post);
    }
    // From the side, the far end of a deep opening is behind the wall.
    team.pose(lead, Phase::Peek, doorway.point(0, std::min(doorway.depth, tileSize)));
    return verdict(Rule::CheckPeek, true, {"looked for", lookOn(team, entry), "s", 2 * entry.lookTime});
}

// Rule check.this-room-only
Verdict thisRoomOnly(const Team& team, Entry& entry)
{
    const bool isOff = team.isOff(Rule::CheckThisRoomOnly);
    const int room = team.plan().roomOfArea(entry.doorway.area);
    double leftOut = 0;
    entry.threats = {};
    for (const Contact& contact : team.known) {
        if (!isArmed(contact.bearing)) {
            continue;
        }
        const unsigned seenBy = contact.seenBy & entry.crew.bits();
        if (isOff || team.plan().roomAt(tileOf(contact.position)) == room) {
            countThreat(entry.threats, contact, seenBy);
        } else if (seenBy != 0) {
            ++leftOut;
        }
    }
    return isOff ? switchedOff(Rule::CheckThisRoomOnly)
                 : verdict(Rule::CheckThisRoomOnly, leftOut > 0, {"enemies seen outside the room", leftOut});
}

// Rule check.flashbang
Verdict flashbang(const Team& team, const Entry& entry)
{
    if (team.isOff(Rule::CheckFlashbang)) {
        return switchedOff(Rule::CheckFlashbang);
    }
    const Reading inSight{"shooter in sight for", toSeconds(entry.shooterTicks), "s", team.parameters().flashbangAfter};
    const Reading left{"flashbangs left", static_cast<double>(team.flashbangs), "", 1};
    const bool isInTheAir = entry.stage == Stage::Flashbang;
    return verdict(Rule::CheckFlashbang, isInTheAir || (inSight.value > inSight.threshold && left.value >= 1), inSight,
                   left);
}

// Rule check.suppress
Verdict suppress(Team& team, Entry& entry)
{
    const Reading shooters{"shooters in sight", static_cast<double>(entry.threats.shooters), "", 1};
    if (team.isOff(Rule::CheckSuppress)) {
        entry.mustGoIn = shooters.value > 0;
        return switchedOff(Rule::CheckSuppress);
    }
    if (shooters.value == 0) {
        return verdict(Rule::CheckSuppress, false, shooters);
    }
    // Staying out is no use if there is no shot to be had from outside.
    const Reading blocked{"shot blocked for", toSeconds(team.members[entry.threats.witness].blockedShotTicks), "s",
                          team.parameters().patience};
    entry.mustGoIn = blocked.value > blocked.threshold;
    if (entry.check == Phase::Pie && entry.threats.witness == entry.crew.lead()) {
        team.members[entry.crew.lead()].isWaiting = true;
    }
    return verdict(Rule::CheckSuppress, !entry.mustGoIn, shooters, blocked);
}

// Rule check.call-surrender
Verdict callSurrender(Team& team, Entry& entry)
{
    if (team.isOff(Rule::CheckCallSurrender)) {
        return switchedOff(Rule::CheckCallSurrender);
    }
    const Threats& threats = entry.threats;
    const bool hasSeenShooter =
        entry.lastShooterTick && team.secondsSince(*entry.lastShooterTick) < team.parameters().quietTime;
    const bool applies = threats.unanswered > 0 && !hasSeenShooter;
    if (applies && threats.others > 0) {
        team.call(threats.witness, Call::Surrender);
    }
    entry.mustGoIn = entry.mustGoIn || (applies && entry.isChecked);
    return verdict(Rule::CheckCallSurrender, applies,
                   {"suspects who have not given up", static_cast<double>(threats.unanswered), "", 1});
}

// Rule check.quiet-time
Verdict quietTime(const Team& team, const Entry& entry)
{
    if (team.isOff(Rule::CheckQuietTime)) {
        return switchedOff(Rule::CheckQuietTime);
    }
    const Reading quiet{"no armed suspect seen for", team.secondsSince(entry.lastArmedTick), "s",
                        team.parameters().quietTime};
    return verdict(Rule::CheckQuietTime, quiet.value < quiet.threshold && !entry.isDynamic, quiet);
}

} // namespace playbench::cqb
