#pragma once

#include "core/base/document.h"
#include "core/cqb/doctrine/messages.h"
#include "core/cqb/proof/expectation.h"

namespace playbench::cqb {

/// `at` is `[column, row]`, and `facing` is in degrees from +x towards +y.
struct SquadMember {
    std::string id;
    Vec2 at{1, 1};
    double facing = -90;
    bool down = false;

    static Rows rows();
};

enum class Behaviour : std::uint8_t { Shoots, Surrenders, Ignores };
std::span<const Choice> choicesOf(Behaviour);

struct Suspect {
    std::string id;
    Vec2 at{1, 1};
    double facing = 90;
    Behaviour behaviour = Behaviour::Shoots;

    static Rows rows();
};

struct Civilian {
    std::string id;
    Vec2 at{1, 1};
    double facing = 90;

    static Rows rows();
};

struct Order {
    double time = 0;
    std::string unit;
    Task task = Task::Clear;
    std::optional<Int2> door;
    std::optional<Vec2> to;
    Opening by = Opening::Hand;
    bool urgent = false;
    bool interrupts = false;
    std::vector<Vec2> via;

    static Rows rows();
};

enum class Compass : std::uint8_t { North, East, South, West };
std::span<const Choice> choicesOf(Compass);

[[nodiscard]] inline Int2 directionOf(Compass compass)
{
    return tileSides[(static_cast<std::size_t>(compass) + 3) % tileSides.size()];
}

struct DoorFitting {
    Int2 at{};
    Compass handle = Compass::East;
    Compass swing = Compass::North;

    static Rows rows();
};

/// What a map file held when it was last read, which tells changes there from changes here.
struct MapReading {
    std::string hash;
    std::vector<SquadMember> squad;
    std::vector<Suspect> suspects;
    std::vector<Civilian> civilians;

    static Rows rows();
};

/// The file that the map was imported from. Each kind of tile lists, with commas between, the layers, classes, tile
/// numbers and ranges such as `10-14` that stand for it.
struct MapSource {
    std::string file;
    std::string walls = "wall, walls, collision, collisions, collides, solid";
    std::string doors = "door, doors";
    std::string furniture = "furniture";
    std::string corridors = "corridor, corridors";
    std::string floors = "floor";
    Int2 origin{}; ///< The file's cell that is `[0, 0]` here.
    std::optional<MapReading> lastRead;

    static Rows rows();
};

/// What a game observed, coded by hosting/tape.h.
struct Tape {
    int ticks = 0;
    SharedList<std::string> seconds;

    static Rows rows();
};

inline constexpr int mostOrders = 10000;
inline constexpr std::size_t mostWaypoints = 256;

struct Document : DocumentHead {
    static constexpr const char* kind = "cqb";
    static constexpr int version = 1;

    int flashbangs = 2;
    double timeLimit = 600;
    SharedList<std::string> map;
    std::optional<MapSource> source;
    std::vector<DoorFitting> doors;
    std::vector<SquadMember> squad;
    std::vector<Suspect> suspects;
    std::vector<Civilian> civilians;
    std::vector<Order> orders;
    DoctrineParameters doctrine;
    WorldParameters world;
    std::vector<Expectation> expect;
    std::optional<Tape> recording;

    static Rows rows();
    [[nodiscard]] Status validate() const;

    [[nodiscard]] std::span<const std::string> mapRows() const { return {map.begin(), map.size()}; }

    /// Actors are numbered through the squad, then the suspects, then the civilians.
    [[nodiscard]] int actorCount() const { return static_cast<int>(squad.size() + suspects.size() + civilians.size()); }
    /// Its `id`, or a usual name if that is empty.
    [[nodiscard]] std::string nameOf(int actor) const;
    /// Such as `suspects.0`.
    [[nodiscard]] std::string pathOf(int actor) const;
    [[nodiscard]] Vec2 placeOf(int actor) const;
    /// The squad member whom an order is for. An empty `unit` is the point.
    [[nodiscard]] std::optional<int> memberFor(const Order& order) const;
};

[[nodiscard]] Document starterDocument();

} // namespace playbench::cqb
