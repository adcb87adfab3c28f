#include "core/cqb/doctrine/engagement.h"

#include "core/cqb/rules/fire_rules.h"

namespace playbench::cqb {
namespace {

/// Nobody stops in a doorway to shoot, nor half way out to look.
bool stopsToShoot(Phase phase)
{
    return phase != Phase::Enter && phase != Phase::Penetrate && phase != Phase::Peek;
}

/// Somebody in sight comes before somebody nearer.
const Contact* chooseTarget(Team& team, int member)
{
    const Vec2 position = team.positionOf(member);
    const auto rank = [&](const Contact& contact) {
        return std::pair((contact.seenBy & bitOf(member)) == 0, distanceSquared(contact.position, position));
    };
    const Contact* best = nullptr;
    for (const int index : team.standingOrAtLarge) {
        const Contact& contact = team.known[index];
        const bool isInSight = (contact.seenBy & bitOf(member)) != 0;
        const bool matters = contact.bearing == Bearing::Shooting || (isInSight && isAtLarge(contact.bearing));
        if (matters && !team.note(bitOf(member), arrestFirst(team, member, contact)) &&
            (!best || rank(contact) < rank(*best))) {
            best = &contact;
        }
    }
    return best;
}

} // namespace

void engage(Team& team, int member)
{
    Member& self = team.members[member];
    Intent& intent = team.intents.members[member];
    const Contact* target = intent.phase == Phase::Flashbang ? nullptr : chooseTarget(team, member);
    const bool isUnseen = target && team.note(bitOf(member), noBlindFire(team, member, *target));
    if (!target || isUnseen) {
        self.aimTicks = 0;
        self.blockedShotTicks = 0;
        if (isUnseen && isWithin(self.pose.position, target->position, team.briefing->eyesight.range) &&
            team.terrain.hasLineOfSight(self.pose.position, target->position)) {
            intent.aim = target->position;
        }
        return;
    }
    // A shot that stays blocked must not keep the eyes from the door for ever.
    if (!isChecking(intent.phase) || toSeconds(self.blockedShotTicks) <= team.parameters().patience) {
        intent.aim = target->position;
    }
    self.aimTicks += team.isFacing(member, target->position) ? 1 : 0;
    const bool isBlocked = team.heed(bitOf(member), clearLine(team, member, *target));
    self.blockedShotTicks = isBlocked ? self.blockedShotTicks + 1 : 0;
    self.isFighting = stopsToShoot(intent.phase) && toSeconds(self.blockedShotTicks) < team.parameters().patience / 2;
    if (!isBlocked && toSeconds(self.aimTicks) > team.parameters().aimTime && intent.action != Action::Throw) {
        intent.action = Action::Fire;
        intent.person = target->person;
        intent.target = target->position;
    }
}

} // namespace playbench::cqb
