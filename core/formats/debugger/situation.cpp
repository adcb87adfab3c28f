#include "core/formats/debugger/situation.h"

#include "core/base/exact_math.h"
#include "core/cqb/simulation/simulation.h"
#include "core/cqb/trace_export.h"

namespace playbench::cqb {
namespace {

constexpr int rememberedTicks = 20 * ticksPerSecond;

struct BodyState {
    std::string id;
    Vec2 position{};
    double facing = 0;
    int health = 0;
    std::string phase;
    std::optional<Rule> rule;
    std::optional<Stage> entryStage;
    std::optional<Order> order;
    std::optional<std::vector<Vec2>> path;

    static Rows rows()
    {
        using B = BodyState;
        return {row<&B::id>("id", "Name", "The actor's name."),
                row<&B::position>("position", "Position", "With y down.").unit("px"),
                row<&B::facing>("facing", "Facing", "From +x towards +y.").unit("rad"),
                row<&B::health>("health", "Health", "The hits that are left."),
                row<&B::phase>("phase", "Phase", "A member's phase, or how anybody else bears up."),
                row<&B::rule>("rule", "Rule", "The rule in force."),
                row<&B::entryStage>("entryStage", "Entry stage", "How far the drill at a door has got."),
                row<&B::order>("order", "Order", "The one under way. Its `via` is the drawn path."),
                row<&B::path>("path", "Path", "What is left of a member's walk.").unit("px")};
    }
};

struct PastPositions {
    double time = 0;
    std::vector<Vec2> squad;

    static Rows rows()
    {
        return {row<&PastPositions::time>("time", "Time", "From the start of the run.").unit("s"),
                row<&PastPositions::squad>("squad", "Squad", "Where each member was.").unit("px")};
    }
};

struct Situation {
    std::vector<BodyState> squad;
    std::vector<BodyState> suspects;
    std::vector<BodyState> civilians;
    std::vector<ExportedEvent> radio;
    std::vector<PastPositions> positions;

    static Rows rows()
    {
        using S = Situation;
        return {row<&S::squad>("squad", "Squad", "The point, then the second."),
                row<&S::suspects>("suspects", "Suspects", "Seen or not."),
                row<&S::civilians>("civilians", "Civilians", "Seen or not."),
                row<&S::radio>("radio", "Radio", "The reports and calls of the last 20 s."),
                row<&S::positions>("positions", "Positions", "The squad's, over the last 20 s.")};
    }
};

BodyState stateOf(const Simulation& run, int index)
{
    const Actor& actor = run.world().actors()[index];
    BodyState state{run.nameOf(index), actor.position, exact::angleOf(actor.facing), actor.health,
                    choiceOf(actor.bearing).key};
    if (index >= run.world().squadSize()) {
        return state;
    }
    state.phase = choiceOf(actor.phase).key;
    state.rule = actor.rule;
    if (const Entry* entry = run.doctrine().entry(); entry && entry->crew.has(index)) {
        state.entryStage = entry->stage;
    }
    if (const Command* command = run.doctrine().commandOf(index)) {
        state.order = run.document().orders[command->id];
    }
    const std::span<const Vec2> path = run.doctrine().team().members[index].walk.rest();
    state.path.emplace(path.begin(), path.end());
    return state;
}

} // namespace

Value situationOf(const Run& moment)
{
    const auto& run = static_cast<const Simulation&>(moment);
    const World& world = run.world();
    const int since = std::max(0, run.tick() - rememberedTicks);
    Situation situation;
    for (int index = 0; index < std::ssize(world.actors()); ++index) {
        auto& people = world.actors()[index].isCivilian ? situation.civilians : situation.suspects;
        (index < world.squadSize() ? situation.squad : people).push_back(stateOf(run, index));
    }
    for (const Event& event : run.events()) {
        if (event.tick >= since && (event.type == EventType::Radio || event.type == EventType::Call)) {
            situation.radio.push_back(exportEvent(run, event));
        }
    }
    for (int step = since / Simulation::ticksBetweenFootprints; step < static_cast<int>(run.footprints().size());
         ++step) {
        const Simulation::Footprints& footprints = run.footprints()[step];
        situation.positions.push_back({toSeconds(step * Simulation::ticksBetweenFootprints),
                                       {footprints.begin(), footprints.begin() + world.squadSize()}});
    }
    return Value::of(std::move(situation));
}

} // namespace playbench::cqb
