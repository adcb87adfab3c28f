#include "core/formats/stress/trial.h"

#include "core/cqb/map_edits.h"

namespace playbench::cqb {
namespace {

/// Believes that a tile was seen only if a member's body had it in view when the squad first claimed so.
void strikeSeen(const Simulation& simulation, std::vector<Int2>& unseen)
{
    const World& world = simulation.world();
    const auto members = std::span(simulation.observation().members).first(world.squadSize());
    std::erase_if(unseen, [&](Int2 tile) {
        return simulation.doctrine().team().seen.has(world.terrain().plan(), tile) &&
               std::ranges::any_of(members, [&](const Pose& pose) {
                   return tileOf(pose.position) == tile ||
                          (world.eyesight().covers(pose.position, pose.facing, centreOf(tile)) &&
                           world.terrain().hasLineOfSight(pose.position, centreOf(tile)));
               });
    });
}

std::size_t tilesClaimed(const SeenTiles& seen)
{
    std::size_t count = 0;
    for (const int area : seen.areas()) {
        count += seen.countIn(area);
    }
    return count;
}

std::string failureAtEnd(const Simulation& simulation, std::span<const Int2> ground, bool isAllSeen)
{
    const Metrics metrics = simulation.tally();
    if (metrics.civiliansDown > 0) {
        return "civilian-down";
    }
    if (metrics.outcome != RunState::Done) {
        return metrics.outcome == RunState::SquadDown ? "" : choiceOf(metrics.outcome).key;
    }
    for (const Actor& person : simulation.world().actors().subspan(simulation.world().squadSize())) {
        if (isAtLarge(person.bearing) && std::ranges::contains(ground, tileOf(person.position))) {
            return "suspect-left";
        }
    }
    return isAllSeen ? "" : "floor-unseen";
}

} // namespace

std::vector<Int2> reachableGround(const Document& document, Int2 start)
{
    if (!isGround(tileIn(document, start))) {
        return {};
    }
    std::vector isReached(document.map.size(), std::vector<bool>(document.map[0].size()));
    isReached[start.y][start.x] = true;
    std::vector<Int2> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Int2 side : tileSides) {
            Int2 tile = reached[next] + side;
            while (tileIn(document, tile) == Tile::Door) {
                tile += side;
            }
            if (isGround(tileIn(document, tile)) && !isReached[tile.y][tile.x]) {
                isReached[tile.y][tile.x] = true;
                reached.push_back(tile);
            }
        }
    }
    return reached;
}

Trial runTrial(const Document& document)
{
    const std::vector<Int2> ground = document.squad.empty()
                                         ? std::vector<Int2>()
                                         : reachableGround(document, tileOf(toPixels(document.squad[0].at)));
    std::vector<Int2> unseen = ground;
    Simulation simulation(Value::of(document));
    Trial trial;
    std::size_t claimed = 0;
    for (std::size_t event = 0; simulation.nextStepTime() && trial.failure.empty();) {
        simulation.advance();
        const Team& team = simulation.doctrine().team();
        for (const Verdict& verdict : team.intents.verdicts) {
            trial.rulesFired |= verdict.effect == Effect::Applies ? bitOf(verdict.rule) : 0;
        }
        if (const std::size_t now = tilesClaimed(team.seen); std::exchange(claimed, now) != now) {
            strikeSeen(simulation, unseen);
        }
        for (; event < simulation.events().size() && trial.failure.empty(); ++event) {
            if (simulation.events()[event].type == EventType::Violation) {
                trial.failure = simulation.events()[event].detailChoice()->key;
            }
        }
    }
    trial.metrics = simulation.tally();
    trial.failure = trial.failure.empty() ? failureAtEnd(simulation, ground, unseen.empty()) : trial.failure;
    trial.failureTime = trial.metrics.duration;
    return trial;
}

} // namespace playbench::cqb
