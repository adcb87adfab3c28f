#include "core/cqb/proof/study.h"

namespace playbench::cqb {
namespace {

Study::Moment momentOf(const World& world)
{
    Study::Moment moment;
    for (int member = 0; member < world.squadSize(); ++member) {
        const Actor& self = world.actors()[member];
        moment.members[member] = {self.position, self.facing, self.phase};
        for (const Actor& person : world.actors().subspan(world.squadSize())) {
            if (!self.isDown() && isArmed(person.bearing) &&
                world.eyesight().covers(self.position, self.facing, person.position) &&
                world.terrain().hasLineOfSight(self.position, person.position)) {
                moment.seesArmed = true;
                moment.seesShooter = moment.seesShooter || person.bearing == Bearing::Shooting;
            }
        }
    }
    return moment;
}

void noteOpening(Study& study, const World& world, const Event& opening)
{
    const FloorPlan& plan = world.terrain().plan();
    const Int2 tile = tileOf(Vec2(opening.place));
    const auto distanceFrom = [&](Int2 side) {
        const bool isAWay = tileBeyondDoor(plan, tile - side, side).has_value();
        return std::pair(!isAWay, distanceSquared(centreOf(tile - side), world.actors()[opening.actor].position));
    };
    const Int2 inward = std::ranges::min(tileSides, {}, distanceFrom);
    if (tileBeyondDoor(plan, tile - inward, inward)) {
        study.breaches.push_back({.doorway = doorwayFrom(plan, tile - inward, inward), .openTick = opening.tick});
    }
}

void followBreach(Study::Breach& breach, const World& world)
{
    breach.endTick = world.tick();
    for (int member = 0; member < world.squadSize(); ++member) {
        const Vec2 position = world.actors()[member].position;
        if (!breach.inTicks[member] && world.terrain().plan().doorAt(tileOf(position)) == breach.doorway.door &&
            breach.doorway.pastDoorLine(position) >= 0) {
            breach.inTicks[member] = world.tick();
        }
    }
}

} // namespace

std::optional<int> Study::Breach::firstInTick() const
{
    return inTicks[0] && inTicks[1] ? std::min(inTicks[0], inTicks[1]) : std::max(inTicks[0], inTicks[1]);
}

Study::Study(const Simulation& finished) : simulation(finished), seen(*finished.sharedPlan())
{
    Simulation replay = finished.restarted();
    const World& world = replay.world();
    moments.push_back(momentOf(world));
    while (replay.tick() < finished.tick()) {
        replay.advance();
        moments.push_back(momentOf(world));
        for (const Actor& member : world.actors().first(world.squadSize())) {
            if (!member.isDown()) {
                seen.look(world.terrain(), member.position, member.facing, world.eyesight());
            }
        }
        for (const Event& event : world.events()) {
            if (event.type == EventType::Open) {
                noteOpening(*this, world, event);
            }
        }
        for (const Report& report : replay.doctrine().team().intents.radio) {
            if (report.topic == Topic::Secure && !seenWhenSecure) {
                seenWhenSecure = static_cast<double>(seen.countIn(report.subject)) /
                                 world.terrain().plan().areas()[report.subject].tileCount;
            }
        }
        if (!breaches.empty()) {
            followBreach(breaches.back(), world);
        }
    }
}

std::optional<std::pair<int, int>> Study::spell(int member, Phase phase) const
{
    const auto isInPhase = [&](const Moment& moment) { return moment.members[member].phase == phase; };
    const auto first = std::ranges::find_if(moments, isInPhase);
    if (first == moments.end()) {
        return std::nullopt;
    }
    const auto after = std::find_if_not(first, moments.end(), isInPhase);
    return std::pair(static_cast<int>(first - moments.begin()), static_cast<int>(after - moments.begin()) - 1);
}

std::optional<std::pair<int, int>> Study::spellAtFirstDoor(int member, Phase phase) const
{
    const auto found = spell(member, phase);
    return found && !breaches.empty() && found->first <= breaches.front().endTick ? found : std::nullopt;
}

} // namespace playbench::cqb
