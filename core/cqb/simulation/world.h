#pragma once

#include "core/base/random.h"
#include "core/cqb/simulation/actor.h"
#include "core/cqb/simulation/event.h"

namespace playbench::cqb {

struct Grenade {
    Vec2 from;
    Vec2 via;
    Vec2 to;
    int thrower;
    int thrownTick;
    int bangTick;
};

[[nodiscard]] Eyesight eyesightOf(const WorldParameters& parameters);

/// The built-in host: bodies, doors, weapons and the people in the building. It knows no rule, and it stops a
/// member at a wall but not at another body: keeping apart is the doctrine's job, and the monitors check it.
class World {
public:
    static constexpr double shortestFacing = 1e-6;

    World(const Document& document, std::shared_ptr<const FloorPlan> plan);

    /// What the squad notices now.
    void observe(Observation& observation);
    /// One tick. What happened is in `events()` until the next.
    void carryOut(const Intents& intents);

    /// These two take their place in a game's run. `observation` numbers people as actors, in the order of meeting.
    void mirror(const Observation& given, Observation& observation);
    void note(const Intents& intents);

    [[nodiscard]] int tick() const { return m_tick; }
    [[nodiscard]] const Terrain& terrain() const { return m_terrain; }
    [[nodiscard]] std::span<const Actor> actors() const { return m_actors; }
    /// The suspects and civilians whom a tick can concern, in order. The rest cost nothing.
    [[nodiscard]] std::span<const int> nearby() const { return m_nearby; }
    [[nodiscard]] int squadSize() const { return m_squadSize; }
    [[nodiscard]] double bodyRadius() const { return m_parameters.bodyWidth / 2; }
    [[nodiscard]] const Eyesight& eyesight() const { return m_eyesight; }
    [[nodiscard]] int flashbangs() const { return m_flashbangs; }
    [[nodiscard]] std::span<const Grenade> grenades() const { return m_grenades; }
    [[nodiscard]] std::span<const Event> events() const { return m_events; }

private:
    Actor& addActor(Vec2 place, double facingDegrees, int health);
    void gatherNearby();
    void traceLinesOfSight(int member);
    [[nodiscard]] bool notices(int member, const Actor& person) const;

    void mirrorMember(int member, Pose& pose);
    void mirrorContact(Contact& contact);
    [[nodiscard]] int memberDoing(Action action) const;

    void notePhase(int member, const Intent& intent);
    void carryOut(int member, const Intent& intent);
    void move(int member, const Intent& intent);
    void turn(Actor& actor, Vec2 towards) const;
    void openDoor(int member, const Intent& intent);
    void throwFlashbang(int member, const Intent& intent);
    void fire(int member, const Intent& intent);
    void arrest(int member, int person);
    void shout(int member, const Intent& intent);

    void advanceGrenades();
    void stunAround(Vec2 centre, double radius);
    void advancePerson(int person);
    void advanceShooter(int person);
    void shoot(int shooter, int target, double accuracy);
    void log(int actor, EventType type, std::uint8_t detail = 0, int other = nobody, std::optional<Vec2> place = {});

    WorldParameters m_parameters;
    Eyesight m_eyesight;
    Vec2 m_largestTurn; ///< In one tick, as cosine and sine.
    Terrain m_terrain;
    Random m_random;
    int m_tick = 0;
    int m_squadSize = 0;
    int m_flashbangs = 0;
    std::vector<Actor> m_actors;
    std::vector<int> m_nearby;
    std::array<Vec2, largestSquad> m_gatheredAt{};
    std::vector<Grenade> m_grenades;
    std::array<bool, largestSquad> m_hasStaleLines{true, true};
    std::vector<Int2> m_openedDoors;
    Opening m_lastOpening = Opening::Hand;
    bool m_hasBanged = false;
    std::vector<Event> m_events;
};

} // namespace playbench::cqb
