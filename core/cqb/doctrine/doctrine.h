#pragma once

#include "core/cqb/doctrine/entry.h"
#include "core/cqb/doctrine/search.h"
#include "core/cqb/doctrine/way_finding.h"

namespace playbench::cqb {

/// A move or a stack: what one member does by itself.
struct Errand {
    Command command;
    std::optional<Doorway> doorway;
    Verdict verdict;
    bool isEscort = false; ///< It only goes along with the member who has the order.
};

/// A command that takes the crew through doors: a clear, or an errand with closed doors on its way.
struct Mission {
    Command command;
    Crew crew;
    Verdict turnout;
    std::optional<int> sharedWith; ///< The id of the other member's command for the same thing.
    std::optional<Entry> entry;
    std::optional<Search> search;
    bool isOnLastLeg = false;
};

/// The squad's mind. It owns no world: a host tells it what the members notice, and carries out what they intend.
/// The same observations always give the same intents, and a copy goes on by itself.
class Doctrine {
public:
    explicit Doctrine(std::shared_ptr<const Briefing> briefing) : m_team(std::move(briefing)) {}

    void command(const Command& command) { m_queues[command.member].push_back(command); }

    /// Call it once for each tick. The intents are valid until the next call.
    const Intents& decide(const Observation& observation);

    [[nodiscard]] bool hasWork() const;

    /// For debuggers.
    [[nodiscard]] const Team& team() const { return m_team; }
    [[nodiscard]] const Entry* entry() const { return m_mission && m_mission->entry ? &*m_mission->entry : nullptr; }

private:
    void replaceCommands();
    void dropCommandsBefore(int member, int id);
    void startCommands();
    [[nodiscard]] const Command* dueCommand(int member) const;
    [[nodiscard]] bool isBusy(int member) const;
    bool start(const Command& command);
    void take(const Command& command);
    void end(const Command& command, std::optional<Obstacle> obstacle);

    void beginErrand(const Command& command, const Leg& leg);
    void passWaypoint(int member);
    void advanceErrand(int member);

    bool beginMission(const Command& command);
    [[nodiscard]] std::optional<Leg> nextLeg(const Command& command, int member);
    void beginLeg();
    void dropTheFallen();
    void advanceMission();
    void endMission(std::optional<Obstacle> obstacle);

    Team m_team;
    std::array<std::vector<Command>, largestSquad> m_queues;
    std::array<std::optional<Errand>, largestSquad> m_errands;
    std::optional<Mission> m_mission;
    /// The door that a member is left stacked at.
    std::array<std::optional<Vec2>, largestSquad> m_watched;
};

} // namespace playbench::cqb
