#pragma once

#include "core/cqb/parameters.h"
#include "core/cqb/space/seen_tiles.h"

#include <map>

/// All that passes between the doctrine and its host: a briefing once, then each tick an observation in and
/// intents out.
namespace playbench::cqb {

inline constexpr int ticksPerSecond = 60;
inline constexpr int largestSquad = 2;
inline constexpr int mostActors = 256;
inline constexpr double longestRun = 3600;
inline constexpr int nobody = -1;
/// The gap between two bodies across which one can cuff the other.
inline constexpr double armsLength = 8;

[[nodiscard]] inline double toSeconds(int ticks)
{
    return static_cast<double>(ticks) / ticksPerSecond;
}

[[nodiscard]] inline int toTicks(double seconds)
{
    return static_cast<int>(std::floor((seconds * ticksPerSecond) + 0.5));
}

[[nodiscard]] inline unsigned bitOf(int member)
{
    return 1U << static_cast<unsigned>(member);
}

/// How a door is hung, as directions on the map.
struct Hinge {
    Vec2 handle{};
    Vec2 swing{};
};

/// The squad knows the plan of the building, but not who is in it.
struct Briefing {
    std::shared_ptr<const FloorPlan> plan;
    DoctrineParameters parameters;
    int squadSize = 0; ///< Member 0 is the point, and member 1 the second.
    double bodyRadius = 0;
    Eyesight eyesight;
    std::map<int, Hinge> hinges; ///< By door, for those that have a fitting.
};

enum class Task : std::uint8_t { Clear, Stack, Move };
std::span<const Choice> choicesOf(Task);

enum class Opening : std::uint8_t { Hand, Kick, Flashbang, Charge };
std::span<const Choice> choicesOf(Opening);

struct Command {
    int id = 0;
    int member = 0;
    double notBefore = 0;
    Task task = Task::Clear;
    std::optional<Int2> door;
    Vec2 to{};
    Opening by = Opening::Hand;
    bool isUrgent = false;
    bool interrupts = false; ///< When it is due, it replaces the earlier commands of those who carry it out.
    std::vector<Vec2> via;   ///< The points that a move passes on its way.
};

struct Pose {
    Vec2 position{};
    Vec2 facing{1, 0};
    bool isDown = false;
};

/// What somebody is seen to be doing. Only a civilian is calm.
enum class Bearing : std::uint8_t { Calm, Armed, Shooting, Stunned, Surrendered, Arrested, Down };
std::span<const Choice> choicesOf(Bearing);

[[nodiscard]] inline bool isArmed(Bearing bearing)
{
    return bearing == Bearing::Armed || bearing == Bearing::Shooting || bearing == Bearing::Stunned;
}

[[nodiscard]] inline bool isAtLarge(Bearing bearing)
{
    return isArmed(bearing) || bearing == Bearing::Surrendered;
}

/// Somebody whom the squad sees or hears.
struct Contact {
    int person = nobody; ///< The host's number for them, below `mostActors`.
    Vec2 position{};
    Bearing bearing = Bearing::Calm;
    bool isLying = false; ///< Can be stepped and shot over.
    unsigned seenBy = 0;  ///< A bit for each member; none for somebody only heard.
};

struct Observation {
    std::array<Pose, largestSquad> members;
    std::vector<Contact> contacts;
    std::vector<Int2> openedDoors; ///< A tile of each door that has opened since the last tick.
    int flashbangs = 0;
    bool heardBang = false;
};

enum class Phase : std::uint8_t {
    Idle,
    Move,
    Stack,
    Open,
    Penetrate,
    Pie,
    Peek,
    Cover,
    Flashbang,
    Enter,
    Search,
    Arrest,
    Down,
    Guard,
    Junction,
    Hold,
};
std::span<const Choice> choicesOf(Phase);

[[nodiscard]] inline bool isChecking(Phase phase)
{
    return phase == Phase::Penetrate || phase == Phase::Pie || phase == Phase::Peek;
}

/// Opening and arresting take time: the intent is repeated until the observation shows the result.
enum class Action : std::uint8_t { None, Open, Throw, Fire, Arrest };

enum class Call : std::uint8_t { Surrender, GetDown };
std::span<const Choice> choicesOf(Call);

struct Intent {
    Vec2 velocity{};
    std::optional<Vec2> aim; ///< The point to turn to.
    Action action = Action::None;
    Opening by = Opening::Hand;
    int person = nobody; ///< Whom to fire at or arrest.
    Vec2 target{};       ///< A point in the door to open, or where a shot or a flashbang goes.
    Vec2 via{};          ///< The point that a flashbang is thrown round.
    std::optional<Call> call;
    int addressee = nobody; ///< Whom to tell to get down.
    Phase phase = Phase::Idle;
    std::optional<Rule> rule; ///< The rule in force.
};

enum class Topic : std::uint8_t { Order, Contact, Flashbang, Arrest, Clear, MemberDown, Secure, Unsecure };
std::span<const Choice> choicesOf(Topic);

struct Report {
    int member = 0;
    Topic topic = Topic::Order;
    /// By topic: a command's id, a person, the flashbangs left, a person, an area, a member, an area, an area.
    int subject = 0;
};

/// Why a command could not be carried out. A choice's label completes "The order is blocked: ".
enum class Obstacle : std::uint8_t { NoDoor, NoWay, NoRoomToPass, WayBlocked, MemberDown, Replaced };
std::span<const Choice> choicesOf(Obstacle);

struct Ending {
    int command = 0;
    int member = 0;
    std::optional<Obstacle> obstacle;
};

struct Intents {
    std::array<Intent, largestSquad> members;
    std::vector<Report> radio;
    std::vector<Ending> endings;
    std::vector<Verdict> verdicts; ///< Of every rule that was asked in this tick.
};

} // namespace playbench::cqb
