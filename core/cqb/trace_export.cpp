#include "core/cqb/trace_export.h"

#include "core/base/exact_math.h"
#include "core/cqb/cqb_lab.h"
#include "core/cqb/simulation/simulation.h"

namespace playbench::cqb {
namespace {

void streamTicks(const Simulation& simulation, const Stream<ExportedTick>::Put& put)
{
    Simulation replay = simulation.restarted();
    ExportedTick row;
    while (true) {
        while (row.units.size() < replay.world().actors().size()) {
            row.units.push_back({.id = replay.nameOf(static_cast<int>(row.units.size()))});
        }
        row.time = toSeconds(replay.tick());
        for (int index = 0; index < std::ssize(row.units); ++index) {
            const Actor& actor = replay.world().actors()[index];
            ExportedUnit& unit = row.units[index];
            unit.x = actor.position.x;
            unit.y = actor.position.y;
            unit.facing = exact::angleOf(actor.facing);
            unit.phase = index < replay.world().squadSize() ? choiceOf(actor.phase).key : choiceOf(actor.bearing).key;
        }
        if (!put(row) || replay.tick() == simulation.tick()) {
            return;
        }
        replay.advance();
    }
}

} // namespace

ExportedEvent exportEvent(const Simulation& simulation, const Event& event)
{
    ExportedEvent row{.time = toSeconds(event.tick),
                      .unit = simulation.nameOf(event.actor),
                      .rule = event.rule ? choiceOf(*event.rule).key : "",
                      .type = choiceOf(event.type).key,
                      .x = event.place.x,
                      .y = event.place.y};
    if (const Choice* detail = event.detailChoice()) {
        row.detail = detail->key;
    }
    if (event.otherActor() != nobody) {
        row.target = simulation.nameOf(event.otherActor());
    }
    return row;
}

Rows ExportedUnit::rows()
{
    return {
        row<&ExportedUnit::id>("id", "Name", "The actor's name in the document."),
        row<&ExportedUnit::x>("x", "X", "From the map's left edge.").unit("px"),
        row<&ExportedUnit::y>("y", "Y", "Down from the map's top edge.").unit("px"),
        row<&ExportedUnit::facing>("facing", "Facing", "Where the weapon points, from +x towards +y.").unit("rad"),
        row<&ExportedUnit::phase>("phase", "Phase", "A member's phase, or how a suspect or a civilian bears up."),
    };
}

Rows ExportedTick::rows()
{
    return {row<&ExportedTick::time>("time", "Time", "From the start of the run.").unit("s"),
            row<&ExportedTick::units>("units", "Units", "The squad, then the suspects, then the civilians.")};
}

Rows ExportedEvent::rows()
{
    return {
        row<&ExportedEvent::time>("time", "Time", "From the start of the run.").unit("s"),
        row<&ExportedEvent::unit>("unit", "Unit", "The actor who did it, or to whom it happened."),
        row<&ExportedEvent::rule>("rule", "Rule", "The rule in force for that actor; empty if there is none."),
        row<&ExportedEvent::type>("type", "Type", "What happened."),
        row<&ExportedEvent::detail>("detail", "Detail", "Which phase, report, call, opening, obstacle or violation."),
        row<&ExportedEvent::target>("target", "Target", "The other actor whom it concerns."),
        row<&ExportedEvent::x>("x", "X", "Where it happened, from the map's left edge.").unit("px"),
        row<&ExportedEvent::y>("y", "Y", "Where it happened, down from the map's top edge.").unit("px"),
    };
}

Rows TraceExport::rows()
{
    return exportRows<TraceExport>({
        row<&TraceExport::outcome>("outcome", "Outcome", "How the run ended."),
        row<&TraceExport::ticks>("ticks", "Ticks", "Every actor at the start and after each tick."),
        row<&TraceExport::events>("events", "Events", "What happened, in order."),
    });
}

TraceExport exportTrace(const Simulation& simulation)
{
    TraceExport trace{exportHead(lab(), simulation.document().seed, simulation),
                      choiceOf(simulation.tally().outcome).key};
    trace.ticks.produce = [&simulation](const Stream<ExportedTick>::Put& put) { streamTicks(simulation, put); };
    trace.events.produce = [&simulation](const Stream<ExportedEvent>::Put& put) {
        for (const Event& event : simulation.events()) {
            if (!put(exportEvent(simulation, event))) {
                return;
            }
        }
    };
    return trace;
}

} // namespace playbench::cqb
