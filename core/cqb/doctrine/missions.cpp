#include "core/cqb/doctrine/doctrine.h"
#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/conduct_rules.h"
#include "core/cqb/rules/entry_rules.h"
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
    const bool isChecking = entry.stage == Stage::Check && (entry.isOneEachSide || survivor == entry.crew.lead());
    return entry.crew.has(survivor) && (isChecking || entry.stage >= Stage::Flashbang);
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
        mission.entry = beginEntry(m_team, *leg->doorway, isAsOrdered ? command.by : Opening::Hand, mission.crew);
    } else {
        mission.search = Search{.area = leg->area, .crew = mission.crew};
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
    if (mission.crew.lead() == nobody) {
        endMission(Obstacle::MemberDown);
    } else if (mission.search) {
        mission.search = Search{.area = mission.search->area, .crew = mission.crew};
    } else if (Entry& entry = *mission.entry; canCarryOn(entry, mission.crew.lead())) {
        entry.crew = mission.crew;
    } else {
        const Opening by = m_team.terrain.isOpen(entry.doorway.door) ? Opening::Hand : entry.by;
        entry = beginEntry(m_team, entry.doorway, by, mission.crew);
    }
}

void Doctrine::advanceMission()
{
    dropTheFallen();
    if (!m_mission) {
        return;
    }
    Mission& mission = *m_mission;
    if (mission.entry) {
        if (const auto obstacle = advanceEntry(m_team, *mission.entry)) {
            endMission(obstacle);
        } else if (mission.entry->stage == Stage::Inside) {
            mission.search = Search{.area = mission.entry->doorway.area, .crew = mission.entry->crew};
            mission.entry.reset();
            for (const int member : mission.crew) {
                stopWalking(m_team, member);
            }
        } else if (mission.entry->stage == Stage::Stack && !m_team.hasArrived(1 - mission.command.member)) {
            m_team.heed(mission.crew.bits() & ~bitOf(mission.command.member), mission.turnout);
        }
        return;
    }
    Search& search = *mission.search;
    m_team.heed(search.crew.bits(), searchAndClear(m_team, search));
    if (!search.isOver) {
        if (const auto obstacle = searchObstacle(m_team, search)) {
            endMission(obstacle);
        }
        return;
    }
    for (const int member : mission.crew) {
        stopWalking(m_team, member);
    }
    if (mission.isOnLastLeg) {
        endMission(std::nullopt);
    } else {
        beginLeg();
    }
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
