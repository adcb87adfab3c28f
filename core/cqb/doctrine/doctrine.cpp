#include "core/cqb/doctrine/doctrine.h"

#include "core/cqb/doctrine/awareness.h"
#include "core/cqb/doctrine/engagement.h"
#include "core/cqb/doctrine/footwork.h"
#include "core/cqb/rules/conduct_rules.h"
#include "core/cqb/rules/corridor_rules.h"
#include "core/cqb/rules/team_rules.h"

namespace playbench::cqb {
namespace {

Vec2 nextStop(const Command& move)
{
    return move.via.empty() ? move.to : move.via.front();
}

} // namespace

const Intents& Doctrine::decide(const Observation& observation)
{
    Intents& intents = m_team.intents;
    ++m_team.tick;
    intents.members = {};
    intents.radio.clear();
    intents.endings.clear();
    intents.verdicts.clear();

    takeIn(m_team, observation);
    replaceCommands();
    for (const int member : {0, 1}) {
        passWaypoint(member);
        standBy(member);
    }
    startCommands();
    if (m_mission) {
        advanceMission();
    }
    for (const int member : {0, 1}) {
        if (m_errands[member]) {
            advanceErrand(member);
        }
    }
    if (const int trailing = trailingMember(); trailing != nobody) {
        m_team.heed(bitOf(trailing), rearGuard(m_team, trailing));
    }
    for (const int member : {0, 1}) {
        if (m_team.isUp(member)) {
            engage(m_team, member);
        } else {
            intents.members[member] = {.phase = Phase::Down};
        }
    }
    takeSteps(m_team);
    return intents;
}

void Doctrine::standBy(int member)
{
    if (const std::optional<Watch>& watch = m_watched[member]) {
        m_team.pose(member, watch->phase, watch->door);
        if (watch->reason) {
            m_team.heed(bitOf(member), *watch->reason);
        }
    }
}

/// The member who follows the other along a corridor and has nothing else to look at, if there is one.
int Doctrine::trailingMember() const
{
    constexpr double lastStretch = 3 * tileSize;
    for (const int member : {1, 0}) {
        const Vec2 position = m_team.positionOf(member);
        if (!m_team.isUp(0) || !m_team.isUp(1) || m_team.plan().at(tileOf(position)) != Tile::Corridor) {
            continue;
        }
        const Phase phase = m_team.intents.members[member].phase;
        if (phase == Phase::Search && m_mission && m_mission->search && m_mission->search->crew.partner() == member) {
            return member;
        }
        const auto ahead = wayAhead(m_team, 1 - member);
        const Vec2 leader = m_team.positionOf(1 - member);
        const bool isUnderWay =
            phase == Phase::Move ||
            (phase == Phase::Stack && routeLength(position, m_team.members[member].walk.rest()) > lastStretch);
        if (isUnderWay && ahead && glm::dot(*ahead - leader, position - leader) <= 0) {
            return member;
        }
    }
    return nobody;
}

bool Doctrine::hasWork() const
{
    return isAtWork() || !m_queues[0].empty() || !m_queues[1].empty();
}

const Command* Doctrine::commandOf(int member) const
{
    if (m_errands[member]) {
        return &m_errands[member]->command;
    }
    return m_mission && m_mission->crew.has(member) ? &m_mission->command : nullptr;
}

const Command* Doctrine::dueCommand(int member) const
{
    const std::vector<Command>& queue = m_queues[member];
    const bool isDue = !queue.empty() && queue.front().notBefore <= toSeconds(m_team.tick);
    return isDue ? &queue.front() : nullptr;
}

bool Doctrine::isBusy(int member) const
{
    return m_errands[member] || (m_mission && (m_mission->crew.has(member) || m_mission->command.member == member));
}

void Doctrine::replaceCommands()
{
    for (const int member : {0, 1}) {
        const auto isDue = [&](const Command& command) {
            return command.interrupts && command.notBefore <= toSeconds(m_team.tick);
        };
        std::vector<Command>& queue = m_queues[member];
        if (const auto last = std::find_if(queue.rbegin(), queue.rend(), isDue); last != queue.rend()) {
            last->interrupts = false;
            const int id = last->id;
            if (last->task == Task::Clear) {
                dropCommandsBefore(1 - member, id);
            }
            dropCommandsBefore(member, id);
        }
    }
}

void Doctrine::dropCommandsBefore(int member, int id)
{
    if (std::optional<Errand>& errand = m_errands[member]) {
        if (!errand->isEscort) {
            end(errand->command, Obstacle::Replaced);
        }
        errand.reset();
    } else if (isBusy(member)) {
        endMission(Obstacle::Replaced);
    }
    stopWalking(m_team, member);
    cancelPassing(m_team);
    for (std::vector<Command>& queue = m_queues[member]; !queue.empty() && queue.front().id < id;) {
        end(queue.front(), Obstacle::Replaced);
        queue.erase(queue.begin());
    }
}

void Doctrine::startCommands()
{
    const bool isSecondsEarlier = dueCommand(0) && dueCommand(1) && dueCommand(1)->id < dueCommand(0)->id;
    for (const int member : {isSecondsEarlier ? 1 : 0, isSecondsEarlier ? 0 : 1}) {
        // A command that waits for the whole team keeps later ones from starting.
        if (const Command* due = dueCommand(member); due && !isBusy(member) && !start(Command(*due))) {
            return;
        }
    }
}

bool Doctrine::start(const Command& command)
{
    const bool needsDoor = command.task == Task::Stack || (command.task == Task::Clear && command.door);
    if (needsDoor && (!command.door || m_team.plan().at(*command.door) != Tile::Door)) {
        take(command);
        end(command, Obstacle::NoDoor);
        return true;
    }
    if (command.task == Task::Clear) {
        return beginMission(command);
    }
    const auto leg = m_team.isUp(command.member) ? nextLeg(command, command.member) : std::nullopt;
    if (leg && !leg->isLast) {
        return beginMission(command);
    }
    take(command);
    if (leg) {
        beginErrand(command, *leg);
    } else {
        end(command, m_team.isUp(command.member) ? Obstacle::NoWay : Obstacle::MemberDown);
    }
    return true;
}

void Doctrine::take(const Command& command)
{
    std::vector<Command>& queue = m_queues[command.member];
    queue.erase(queue.begin());
    if (const int speaker = m_team.isUp(command.member) ? command.member : 1 - command.member; m_team.isUp(speaker)) {
        radio(m_team, {speaker, Topic::Order, command.id});
    }
}

void Doctrine::end(const Command& command, std::optional<Obstacle> obstacle)
{
    m_team.intents.endings.push_back({command.id, command.member, obstacle});
}

std::optional<Leg> Doctrine::nextLeg(const Command& command, int member)
{
    if (command.task == Task::Move) {
        return legToPlace(m_team, member, nextStop(command));
    }
    return command.door ? legToDoor(m_team, member, m_team.plan().doorAt(*command.door))
                        : legToUnclearedArea(m_team, member);
}

void Doctrine::beginErrand(const Command& command, const Leg& leg)
{
    Errand errand{.command = command, .doorway = leg.doorway};
    m_watched[command.member].reset();
    if (!leg.doorway) {
        const Vec2 stop = nextStop(command);
        const bool fits = m_team.terrain.canStand(stop, m_team.radius());
        walkTo(m_team, command.member, fits ? stop : centreOf(tileOf(stop)), Goal::Nearby);
        m_errands[command.member] = errand;
        return;
    }
    Crew movers;
    errand.verdict = stackAlone(m_team, command.member, !isBusy(1 - command.member), *leg.doorway, movers);
    for (const int member : movers) {
        errand.isEscort = member != command.member;
        m_errands[member] = errand;
    }
}

/// The rest of the move goes back to the head of the queue, as closed doors may lie on its way.
void Doctrine::passWaypoint(int member)
{
    std::optional<Errand>& errand = m_errands[member];
    if (!errand || errand->command.via.empty()) {
        return;
    }
    const Walk& walk = m_team.members[member].walk;
    if (walk.isOver() || isWithin(m_team.positionOf(member), walk.route.back(), 1)) {
        errand->command.via.erase(errand->command.via.begin());
        m_queues[member].insert(m_queues[member].begin(), errand->command);
        errand.reset();
        stopWalking(m_team, member);
    }
}

void Doctrine::advanceErrand(int member)
{
    const Errand& errand = *m_errands[member];
    bool isDone = m_team.hasArrived(member) && errand.command.via.empty();
    if (errand.doorway) {
        m_team.heed(bitOf(member), errand.verdict);
        isDone = stackUp(m_team, member, *errand.doorway);
    } else {
        m_team.pose(member, Phase::Move, wayAhead(m_team, member));
        m_team.intents.members[member].rule = Rule::MoveSpeed;
    }
    const auto obstacle = m_team.isUp(member) ? m_team.members[member].walk.obstacle : Obstacle::MemberDown;
    if (!isDone && !obstacle) {
        return;
    }
    if (!errand.isEscort) {
        end(errand.command, obstacle);
    }
    m_watched[member] = errand.doorway && !obstacle ? std::optional(Watch{errand.doorway->mouth}) : std::nullopt;
    m_errands[member].reset();
    stopWalking(m_team, member);
}

} // namespace playbench::cqb
