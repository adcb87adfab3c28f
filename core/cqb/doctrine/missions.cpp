#include "core/cqb/doctrine/doctrine.h"
#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/conduct_rules.h"
#include "core/cqb/rules/corridor_rules.h"
#include "core/cqb/rules/entry_rules.h"
#include "core/cqb/rules/room_rules.h"
#include "core/cqb/rules/team_rules.h"

namespace playbench::cqb {
namespace {

bool asksTheSame(const FloorPlan& plan, const Command& a, const Command& b)
{
    const auto doorOf = [&](const Command& command) {
        return command.door ? std::optional(plan.doorAt(*command.door)) : std::nullopt;
    };
    return a.task == Task::Clear && b.task == Task::Clear && doorOf(a) == doorOf(b);
}

bool canCarryOn(const Entry& entry, int survivor)
{
    const bool isLooking = entry.stage == Stage::Check && (entry.isOneEachSide || survivor == entry.crew.lead());
    return entry.crew.has(survivor) && (isLooking || entry.stage >= Stage::Flashbang);
}

Crew thoseUp(const Team& team, const Crew& crew)
{
    Crew up;
    for (const int member : crew) {
        if (team.isUp(member)) {
            up.add(member);
        }
    }
    return up;
}

} // namespace

bool Doctrine::beginMission(const Command& command)
{
    Mission mission{.command = command};
    mission.turnout = everyoneGoes(m_team, command.member, mission.crew);
    if (m_mission ||
        std::any_of(mission.crew.begin(), mission.crew.end(), [&](int member) { return isBusy(member); })) {
        return false;
    }
    take(command);
    // Two orders for one door are one entry: the second would otherwise clear the room that the squad came from.
    const Command* other = dueCommand(1 - command.member);
    if (other && mission.crew.isPair() && asksTheSame(m_team.plan(), command, *other)) {
        mission.sharedWith = other->id;
        take(Command(*other));
    }
    for (const int member : mission.crew) {
        m_watched[member].reset();
    }
    m_mission = std::move(mission);
    beginLeg();
    return true;
}

void Doctrine::beginLeg()
{
    Mission& mission = *m_mission;
    const Command command = mission.command;
    const bool isErrand = command.task != Task::Clear;
    mission.entry.reset();
    mission.search.reset();
    if (mission.crew.lead() == nobody || (isErrand && !m_team.isUp(command.member))) {
        endMission(Obstacle::MemberDown);
        return;
    }
    const int guide = isErrand ? command.member : mission.crew.lead();
    const std::optional<Leg> leg = nextLeg(command, guide);
    if (!leg) {
        const bool isBuildingClear =
            !isErrand && !command.door && m_team.terrain.isWalkable(tileOf(m_team.positionOf(guide)));
        endMission(isBuildingClear ? std::nullopt : std::optional(Obstacle::NoWay));
    } else if (isErrand && leg->isLast) {
        m_mission.reset();
        beginErrand(command, *leg);
    } else if (leg->doorway) {
        mission.isOnLastLeg = leg->isLast;
        const bool isAsOrdered = leg->isLast || (!isErrand && !command.door);
        mission.entry = Entry{*leg->doorway, isAsOrdered ? command.by : Opening::Hand, command.isUrgent, mission.crew};
        beginEntry(m_team, *mission.entry);
    } else {
        mission.search = beginSearch(m_team, leg->area, mission.crew);
    }
}

/// Whoever is left starts the drill or the search afresh, unless they are already looking or going in.
void Doctrine::dropTheFallen()
{
    Mission& mission = *m_mission;
    if (std::all_of(mission.crew.begin(), mission.crew.end(), [&](int member) { return m_team.isUp(member); })) {
        return;
    }
    mission.crew = thoseUp(m_team, mission.crew);
    mission.junction.reset();
    if (mission.crew.lead() == nobody) {
        endMission(Obstacle::MemberDown);
    } else if (mission.search) {
        mission.search = beginSearch(m_team, mission.search->area, mission.crew);
    } else if (Entry& entry = *mission.entry; canCarryOn(entry, mission.crew.lead())) {
        entry.crew = mission.crew;
    } else {
        entry.by = m_team.terrain.isOpen(entry.doorway.door) ? Opening::Hand : entry.by;
        entry.crew = mission.crew;
        beginEntry(m_team, entry);
    }
}

/// Tells whether the drill at a junction takes up this tick.
bool Doctrine::checkJunction()
{
    Mission& mission = *m_mission;
    const bool isUnderWay = mission.crew.isPair() && (mission.search || mission.entry->stage == Stage::Stack);
    const auto mouth =
        mission.junction ? mission.junction->mouth : (isUnderWay ? junctionAhead(m_team, mission.crew) : std::nullopt);
    if (!mouth || !m_team.heed(mission.crew.bits(), tJunction(m_team, *mouth, mission.junction))) {
        return false;
    }
    if (mission.junction->isOver) {
        mission.junction.reset();
        stopWalking(m_team, 0);
        stopWalking(m_team, 1);
        if (mission.entry) {
            beginEntry(m_team, *mission.entry);
        } else {
            mission.search->destination.reset();
        }
    }
    return true;
}

void Doctrine::advanceMission()
{
    dropTheFallen();
    if (!m_mission || checkJunction()) {
        return;
    }
    if (m_mission->entry) {
        advanceEntryLeg();
    } else {
        advanceSearchLeg();
    }
}

void Doctrine::advanceEntryLeg()
{
    Mission& mission = *m_mission;
    Entry& entry = *mission.entry;
    const auto obstacle = advanceEntry(m_team, entry);
    if (obstacle == Obstacle::NoRoomToPass && entry.stage == Stage::Stack && entry.crew.isPair() && !entry.isCramped) {
        entry.isCramped = true;
        beginEntry(m_team, entry);
    } else if (obstacle) {
        endMission(obstacle);
    } else if (entry.stage == Stage::Inside) {
        mission.search = beginSearch(m_team, entry.doorway.area, entry.crew);
        mission.entry.reset();
        for (const int member : mission.crew) {
            stopWalking(m_team, member);
        }
    } else if (entry.stage == Stage::Stack && !m_team.hasArrived(1 - mission.command.member)) {
        m_team.heed(mission.crew.bits() & ~bitOf(mission.command.member), mission.turnout);
    }
}

void Doctrine::advanceSearchLeg()
{
    Mission& mission = *m_mission;
    Search& search = *mission.search;
    m_team.heed(search.crew.bits(), searchAndClear(m_team, search));
    std::optional<Verdict> cover;
    if (search.crew.isPair() && !m_team.plan().isCorridor(search.area)) {
        cover = coverInnerDoor(m_team, search);
        m_team.heed(bitOf(search.crew.partner()), *cover);
    }
    if (!search.isOver) {
        if (const auto obstacle = searchObstacle(m_team, search)) {
            endMission(obstacle);
        }
        return;
    }
    for (const int member : mission.crew) {
        stopWalking(m_team, member);
    }
    if (!mission.isOnLastLeg) {
        beginLeg();
        return;
    }
    if (search.coveredDoor) {
        m_watched[search.crew.partner()] = Watch{*search.coveredDoor, Phase::Cover, cover};
    }
    endMission(std::nullopt);
}

void Doctrine::endMission(std::optional<Obstacle> obstacle)
{
    const Command& command = m_mission->command;
    end(command, obstacle);
    if (m_mission->sharedWith) {
        end({.id = *m_mission->sharedWith, .member = 1 - command.member}, obstacle);
    }
    for (const int member : m_mission->crew) {
        stopWalking(m_team, member);
    }
    m_mission.reset();
}

} // namespace playbench::cqb
