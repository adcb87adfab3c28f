#pragma once

#include "core/cqb/doctrine/messages.h"
#include "core/cqb/space/passing.h"
#include "core/cqb/space/route.h"

#include <set>

namespace playbench::cqb {

enum class Goal : std::uint8_t {
    Post,   ///< Stand exactly there, and come back after making way.
    Nearby, ///< Stop short if somebody is there.
};

struct Walk {
    std::vector<Vec2> route;
    std::size_t next = 0;
    Goal goal = Goal::Nearby;
    int blockedTicks = 0;
    int passings = 0;
    std::optional<Obstacle> obstacle;

    [[nodiscard]] bool isOver() const { return next == route.size(); }
    [[nodiscard]] std::span<const Vec2> rest() const { return std::span(route).subspan(next); }
};

struct Member {
    Pose pose;
    Walk walk;
    bool hasMoved = false;  ///< Since the last tick.
    bool isWaiting = false; ///< For this tick only, as are the next two.
    bool isHurried = false;
    bool isFighting = false;
    bool wasActing = false; ///< In the last tick. An arrest on the way is only decided with the step.
    bool hasNewView = true;
    int ticksStillInDoor = 0;
    int aimTicks = 0;
    int blockedShotTicks = 0;
    std::array<int, 2> nextCallTicks{}; ///< By `Call`.
};

/// Those who take part in an entry or a search.
struct Crew {
    std::array<int, largestSquad> members{nobody, nobody};

    [[nodiscard]] int lead() const { return members[0]; }
    [[nodiscard]] int partner() const { return members[1]; }
    [[nodiscard]] bool isPair() const { return partner() != nobody; }
    [[nodiscard]] bool has(int member) const { return member == lead() || member == partner(); }
    [[nodiscard]] unsigned bits() const { return bitOf(lead()) | (isPair() ? bitOf(partner()) : 0); }
    [[nodiscard]] const int* begin() const { return members.data(); }
    [[nodiscard]] const int* end() const { return begin() + (lead() == nobody ? 0 : 1) + (isPair() ? 1 : 0); }

    void add(int member) { members[lead() == nobody ? 0 : 1] = member; }
    void swap() { std::swap(members[0], members[1]); }
};

/// What the squad knows and is doing: the state that rules read and steer.
struct Team {
    explicit Team(std::shared_ptr<const Briefing> given);

    std::shared_ptr<const Briefing> briefing;
    std::uint64_t rulesOff = 0;
    int tick = 0;
    std::array<Member, largestSquad> members;
    Intents intents;

    Terrain terrain;
    SeenTiles seen;
    std::vector<bool> isCleared; ///< By area, as is the next.
    std::vector<bool> isSecure;
    std::vector<int> unsecuredCorridors; ///< Of those that have been glimpsed.
    std::size_t areasGlimpsed = 0;
    std::vector<Vec2> checkedJunctions;
    std::vector<Contact> known;  ///< Everybody met so far, as last noticed.
    std::vector<int> knownIndex; ///< By person.
    /// Indices into `known`, so that a tick does not cost more for everybody who has been dealt with.
    std::vector<int> standingOrAtLarge;
    std::vector<int> justNoticed;
    std::set<std::pair<Topic, int>> reported;
    int flashbangs = 0;
    bool heardBang = false;

    std::vector<PassingStep> passing; ///< What is left of a manoeuvre to get past each other.
    TileSearch search;

    [[nodiscard]] const DoctrineParameters& parameters() const { return briefing->parameters; }
    [[nodiscard]] const FloorPlan& plan() const { return terrain.plan(); }
    [[nodiscard]] double radius() const { return briefing->bodyRadius; }
    [[nodiscard]] bool isOff(Rule rule) const { return (rulesOff & bitOf(rule)) != 0; }
    [[nodiscard]] bool isUp(int member) const { return member < briefing->squadSize && !members[member].pose.isDown; }
    [[nodiscard]] Vec2 positionOf(int member) const { return members[member].pose.position; }
    [[nodiscard]] double secondsSince(int earlierTick) const { return toSeconds(tick - earlierTick); }
    [[nodiscard]] bool hasArrived(int member) const { return members[member].walk.isOver() && passing.empty(); }
    [[nodiscard]] int areaOf(int member) const { return plan().areaAt(tileOf(positionOf(member))); }
    [[nodiscard]] bool isInDoor(int member) const { return plan().at(tileOf(positionOf(member))) == Tile::Door; }
    [[nodiscard]] double percentSeen(int area) const
    {
        return 100.0 * seen.countIn(area) / plan().areas()[area].tileCount;
    }
    [[nodiscard]] bool isInUnsecuredCorridor(int member) const;
    [[nodiscard]] int nearestMemberUp(Vec2 place) const;
    [[nodiscard]] bool isFacing(int member, Vec2 point) const;
    /// Whether a body fits there, clear of walls and of everybody known outside the squad.
    [[nodiscard]] bool isFree(Vec2 spot) const;

    /// Records a verdict on the members in `who`, and tells whether the rule applies.
    bool note(unsigned who, const Verdict& given)
    {
        intents.verdicts.push_back(given);
        intents.verdicts.back().members = who;
        return given.effect == Effect::Applies;
    }

    /// The same, and a rule that applies becomes the rule in force.
    bool heed(unsigned who, const Verdict& given)
    {
        for (int member = 0; member < largestSquad; ++member) {
            if (given.effect == Effect::Applies && (who & bitOf(member)) != 0) {
                intents.members[member].rule = given.rule;
            }
        }
        return note(who, given);
    }

    void pose(int member, Phase phase, std::optional<Vec2> aim)
    {
        intents.members[member].phase = phase;
        intents.members[member].aim = aim;
    }

    /// Shouts, unless the member has only just done so.
    void call(int member, Call what, int person = nobody);
};

} // namespace playbench::cqb
