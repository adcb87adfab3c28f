#include "core/cqb/doctrine/awareness.h"

#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/conduct_rules.h"
#include "core/cqb/rules/corridor_rules.h"

namespace playbench::cqb {
namespace {

/// Members take in the floor by turns, ten times a second each. People are noticed on every tick.
constexpr int ticksBetweenLooks = 6;

void takeInMember(Team& team, int index, const Pose& pose)
{
    Member& member = team.members[index];
    const bool hasJustFallen = pose.isDown && !member.pose.isDown;
    member.hasMoved = pose.position != member.pose.position;
    member.hasNewView = member.hasNewView || member.hasMoved || pose.facing != member.pose.facing;
    member.pose = pose;
    member.isWaiting = false;
    member.isHurried = false;
    member.isFighting = false;
    if (hasJustFallen) {
        member.walk = {};
        cancelPassing(team);
    }
    const bool isItsTurn = team.tick == 1 || team.tick % ticksBetweenLooks == index * ticksBetweenLooks / 2;
    if (!pose.isDown && member.hasNewView && isItsTurn) {
        member.hasNewView = false;
        team.seen.look(team.terrain, pose.position, pose.facing, team.briefing->eyesight);
    }
}

void takeInContact(Team& team, const Contact& contact)
{
    if (contact.person >= std::ssize(team.knownIndex)) {
        team.knownIndex.resize(contact.person + 1, nobody);
    }
    int& index = team.knownIndex[contact.person];
    const bool isNew = index == nobody;
    if (isNew) {
        index = static_cast<int>(team.known.size());
        team.known.push_back(contact);
        walkRound(team, contact.position);
    }
    const Contact before = std::exchange(team.known[index], contact);
    const bool hasChanged = before.bearing != contact.bearing;
    team.justNoticed.push_back(index);
    if (isNew || hasChanged || before.isLying != contact.isLying) {
        std::erase(team.standingOrAtLarge, index);
        if (!contact.isLying || isAtLarge(contact.bearing)) {
            team.standingOrAtLarge.insert(std::ranges::lower_bound(team.standingOrAtLarge, index), index);
        }
    }
    if (isNew || hasChanged) {
        const int witness = contact.seenBy == 0 || contact.seenBy == (bitOf(0) | bitOf(1))
                                ? team.nearestMemberUp(contact.position)
                                : static_cast<int>(contact.seenBy >> 1U);
        radio(team, {witness, contact.bearing == Bearing::Arrested ? Topic::Arrest : Topic::Contact, contact.person});
    }
    const int area = isArmed(contact.bearing) ? team.plan().areaAt(tileOf(contact.position)) : FloorPlan::none;
    if (area != FloorPlan::none && team.isSecure[area]) {
        team.note(bitOf(team.nearestMemberUp(contact.position)), unsecureCorridor(team, area, contact));
    }
}

void reviewCorridors(Team& team)
{
    for (const int area : team.seen.areas().subspan(team.areasGlimpsed)) {
        if (team.plan().isCorridor(area)) {
            team.unsecuredCorridors.push_back(area);
        }
    }
    team.areasGlimpsed = team.seen.areas().size();
    for (const int area : team.unsecuredCorridors) {
        const Verdict given = secureCorridor(team, area);
        const unsigned inside =
            (team.areaOf(0) == area ? bitOf(0) : 0) | (team.isUp(1) && team.areaOf(1) == area ? bitOf(1) : 0);
        if (inside != 0 || given.effect == Effect::Applies) {
            team.note(inside != 0 ? inside : bitOf(team.nearestMemberUp(team.plan().areas()[area].centre())), given);
        }
    }
    std::erase_if(team.unsecuredCorridors, [&](int area) { return team.isSecure[area]; });
}

} // namespace

void takeIn(Team& team, const Observation& observation)
{
    team.flashbangs = observation.flashbangs;
    team.heardBang = observation.heardBang;
    for (const Int2 tile : observation.openedDoors) {
        team.terrain.open(team.plan().doorAt(tile));
        for (Member& member : team.members) {
            member.hasNewView = true;
        }
    }
    const std::array wasUp{team.isUp(0), team.isUp(1)};
    for (int member = 0; member < team.briefing->squadSize; ++member) {
        takeInMember(team, member, observation.members[member]);
    }
    for (const int member : {0, 1}) {
        if (wasUp[member] && !team.isUp(member) && team.isUp(1 - member)) {
            radio(team, {1 - member, Topic::MemberDown, member});
        }
    }
    for (const int index : team.justNoticed) {
        team.known[index].seenBy = 0;
    }
    team.justNoticed.clear();
    for (const Contact& contact : observation.contacts) {
        takeInContact(team, contact);
    }
    reviewCorridors(team);
}

} // namespace playbench::cqb
