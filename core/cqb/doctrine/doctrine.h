#pragma once

#include "core/cqb/doctrine/entry.h"
#include "core/cqb/doctrine/junction.h"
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
    std::optional<JunctionCheck> junction; ///< It interrupts the way to a door, or a search.
    bool isOnLastLeg = false;
};

/// A door that a member is left aiming at, until its next order.
struct Watch {
    Vec2 door{};
    Phase phase = Phase::Stack;
    std::optional<Verdict> reason;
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
    /// Whether a command is under way, and not only waiting for its time.
    [[nodiscard]] bool isAtWork() const { return m_mission || m_errands[0] || m_errands[1]; }

    /// For debuggers.
    [[nodiscard]] const Team& team() const { return m_team; }
    /// The one that the member is carrying out, if any.
    [[nodiscard]] const Command* commandOf(int member) const;
    [[nodiscard]] bool hasQueued(int member) const { return !m_queues[member].empty(); }
    [[nodiscard]] const Entry* entry() const { return m_mission && m_mission->entry ? &*m_mission->entry : nullptr; }

private:
    void standBy(int member);
    [[nodiscard]] int trailingMember() const;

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
    bool checkJunction();
    void advanceMission();
    void advanceEntryLeg();
    void advanceSearchLeg();
    void endMission(std::optional<Obstacle> obstacle);

    Team m_team;
    std::array<std::vector<Command>, largestSquad> m_queues;
    std::array<std::optional<Errand>, largestSquad> m_errands;
    std::optional<Mission> m_mission;
    std::array<std::optional<Watch>, largestSquad> m_watched;
};

} // namespace playbench::cqb
