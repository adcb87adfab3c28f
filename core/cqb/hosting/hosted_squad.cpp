#include "core/cqb/hosting/hosted_squad.h"

#include "core/base/path.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

Status checkAgainstWorld(const Observation& observation, const World& world)
{
    for (int member = 0; member < world.squadSize(); ++member) {
        if (isWithin(observation.members[member].facing, {0, 0}, World::shortestFacing)) {
            return failAt(joinPath(itemPath("members", member), "facing"), "must be a direction, not zero");
        }
    }
    for (std::size_t index = 0; index < observation.openedDoors.size(); ++index) {
        if (const Int2 tile = observation.openedDoors[index]; world.terrain().plan().at(tile) != Tile::Door) {
            return failAt(itemPath("openedDoors", index), fmt::format("no door is at [{}, {}]", tile.x, tile.y));
        }
    }
    if (world.tick() == toTicks(longestRun)) {
        return fail("the run has reached the limit of one hour");
    }
    return {};
}

void useHostsNumbers(Intents& intents, std::span<const Actor> actors)
{
    const auto translate = [&](int& actor) { actor = actor == nobody ? nobody : actors[actor].hostsNumber; };
    for (Intent& intent : intents.members) {
        translate(intent.person);
        translate(intent.addressee);
    }
    for (Report& report : intents.radio) {
        if (report.topic == Topic::Contact || report.topic == Topic::Arrest) {
            translate(report.subject);
        }
    }
}

} // namespace

Result<HostedSquad> HostedSquad::create(const Value& document)
{
    Document source = document.as<Document>();
    const Tape past = std::exchange(source.recording, Tape{}).value_or(Tape{});
    HostedSquad squad(Value::of(std::move(source)));
    TapeReader reader;
    while (squad.tick() < past.ticks) {
        const auto observation = reader.next(past);
        if (!observation) {
            return fail(observation.error());
        }
        squad.m_tape.add(**observation);
        squad.m_run.advanceWith(**observation);
    }
    return squad;
}

Result<const Intents*> HostedSquad::decide(const Observation& observation)
{
    const Status valid =
        checkObservation(observation).and_then([&] { return checkAgainstWorld(observation, m_run.world()); });
    if (!valid) {
        return fail(valid.error());
    }
    m_tape.add(observation);
    m_run.advanceWith(observation);
    m_intents = m_run.doctrine().team().intents;
    useHostsNumbers(m_intents, m_run.world().actors());
    return &m_intents;
}

Value HostedSquad::document() const
{
    Document recorded = m_run.document();
    recorded.recording = m_tape.tape();
    return Value::of(std::move(recorded));
}

} // namespace playbench::cqb
