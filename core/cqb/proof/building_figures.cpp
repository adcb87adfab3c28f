#include "core/cqb/proof/building_figures.h"

namespace playbench::cqb::figures {
namespace {

constexpr double cosineOfFifteenDegrees = 0.966;
constexpr double cosineOfThirtyDegrees = 0.866;

struct JunctionPassage {
    Doorway mouth;
    int tick;
};

std::optional<JunctionPassage> firstJunction(const Study& study)
{
    for (int tick = 1; tick < std::ssize(study.moments) && study.squadSize() == 2; ++tick) {
        for (const int member : {0, 1}) {
            const Int2 last = tileOf(study.positionAt(tick - 1, member));
            const Int2 step = tileOf(study.positionAt(tick, member)) - last;
            const bool isStraight = std::abs(step.x) + std::abs(step.y) == 1;
            if (const auto mouth =
                    isStraight ? junctionFrom(*study.simulation.sharedPlan(), last, step) : std::nullopt) {
                return JunctionPassage{*mouth, tick};
            }
        }
    }
    return std::nullopt;
}

/// The last tick in which anybody is still on the way in, at the first door.
std::optional<int> entryEndTick(const Study& study)
{
    const auto point = study.spellAtFirstDoor(0, Phase::Enter);
    if (!point) {
        return std::nullopt;
    }
    const auto second = study.spellAtFirstDoor(1, Phase::Enter);
    return std::max(point->second, second ? second->second : 0);
}

/// The centres of the tiles of a kind in and round the first room entered, without its own door.
std::vector<Vec2> tilesOfRoom(const Study& study, Tile kind)
{
    const FloorPlan& plan = *study.simulation.sharedPlan();
    const Doorway& doorway = study.breaches.front().doorway;
    std::vector<Vec2> centres;
    forEachTile(plan.areas()[doorway.area].low - 1, plan.areas()[doorway.area].high + 1, [&](Int2 tile) {
        const auto isRoom = [&](Int2 side) { return plan.areaAt(tile + side) == doorway.area; };
        if (plan.at(tile) == kind && plan.doorAt(tile) != doorway.door && std::ranges::any_of(tileSides, isRoom)) {
            centres.push_back(centreOf(tile));
        }
    });
    return centres;
}

} // namespace

Figure seenWhenSecure(const Study& study)
{
    return study.seenWhenSecure ? Figure(100 * *study.seenWhenSecure) : std::nullopt;
}

Figure rearWatchTime(const Study& study)
{
    if (study.squadSize() < 2) {
        return std::nullopt;
    }
    int ticks = 0;
    for (int tick = 1; tick < std::ssize(study.moments); ++tick) {
        const auto guards = [&](int member) {
            const Study::Stance& self = study.moments[tick].members[member];
            const Vec2 leader = study.positionAt(tick, 1 - member);
            const Vec2 back = study.positionAt(tick - 1, 1 - member) - leader;
            return study.simulation.sharedPlan()->at(tileOf(self.position)) == Tile::Corridor &&
                   glm::dot(back, self.position - leader) > 0 && isInCone(self.facing, back, cosineOfThirtyDegrees);
        };
        ticks += guards(0) || guards(1) ? 1 : 0;
    }
    return toSeconds(ticks);
}

Figure gapAtJunction(const Study& study)
{
    const auto junction = firstJunction(study);
    if (!junction) {
        return std::nullopt;
    }
    const Vec2 between = study.positionAt(junction->tick, 0) - study.positionAt(junction->tick, 1);
    return std::abs(glm::dot(between, junction->mouth.inward));
}

Figure armsWatchedTime(const Study& study)
{
    constexpr int ticksAtTheJunction = 3 * ticksPerSecond;
    const auto junction = firstJunction(study);
    if (!junction) {
        return std::nullopt;
    }
    const Doorway& mouth = junction->mouth;
    const auto armOf = [&](const Study::Stance& stance) {
        const double along = mouth.local(stance.position).y > 0 ? cross(mouth.inward, stance.facing) : 0;
        return (along > cosineOfFifteenDegrees ? 1 : 0) - (along < -cosineOfFifteenDegrees ? 1 : 0);
    };
    const auto rest = std::span(study.moments).subspan(junction->tick);
    return toSeconds(static_cast<int>(std::ranges::count_if(
        rest.first(std::min<std::size_t>(rest.size(), ticksAtTheJunction)),
        [&](const Study::Moment& moment) { return armOf(moment.members[0]) * armOf(moment.members[1]) < 0; })));
}

Figure offsetTowardsHandle(const Study& study)
{
    for (const DoorFitting& fitting : study.simulation.document().doors) {
        const Study::Breach* breach = study.breaches.empty() ? nullptr : &study.breaches.front();
        if (breach && study.simulation.sharedPlan()->doorAt(fitting.at) == breach->doorway.door) {
            return glm::dot(study.positionAt(breach->openTick, 0) - breach->doorway.mouth,
                            Vec2(directionOf(fitting.handle)));
        }
    }
    return std::nullopt;
}

Figure pointFromFurniture(const Study& study)
{
    const auto tick = entryEndTick(study);
    Figure least;
    for (const Vec2 centre : tick ? tilesOfRoom(study, Tile::Furniture) : std::vector<Vec2>()) {
        const Vec2 point = study.positionAt(*tick, 0);
        keepLeast(least, glm::distance(point, glm::clamp(point, centre - (tileSize / 2), centre + (tileSize / 2))));
    }
    return least;
}

Figure entryEndOnPointsSide(const Study& study, int member)
{
    const auto tick = entryEndTick(study);
    if (!tick || member >= study.squadSize()) {
        return std::nullopt;
    }
    const Doorway& doorway = study.breaches.front().doorway;
    const double start = doorway.local(study.positionAt(study.spell(0, Phase::Enter)->first - 1, 0)).x;
    return doorway.local(study.positionAt(*tick, member)).x * (start < 0 ? -1 : 1);
}

Figure spotsFromInnerDoor(const Study& study)
{
    const auto tick = entryEndTick(study);
    Figure least;
    for (const Vec2 door : tick ? tilesOfRoom(study, Tile::Door) : std::vector<Vec2>()) {
        for (int member = 0; member < study.squadSize(); ++member) {
            keepLeast(least, glm::distance(study.positionAt(*tick, member), door));
        }
    }
    return least;
}

Figure innerDoorCoveredShare(const Study& study)
{
    const auto start = entryEndTick(study);
    const std::vector<Vec2> doors = start ? tilesOfRoom(study, Tile::Door) : std::vector<Vec2>();
    if (doors.empty() || study.squadSize() < 2 || *start >= study.breaches.front().endTick) {
        return std::nullopt;
    }
    const auto moments = std::span(study.moments).subspan(*start + 1, study.breaches.front().endTick - *start);
    const auto covered = std::ranges::count_if(moments, [&](const Study::Moment& moment) {
        const Study::Stance& second = moment.members[1];
        return std::ranges::any_of(
            doors, [&](Vec2 door) { return isInCone(second.facing, door - second.position, cosineOfFifteenDegrees); });
    });
    return 100.0 * static_cast<double>(covered) / static_cast<double>(moments.size());
}

} // namespace playbench::cqb::figures
