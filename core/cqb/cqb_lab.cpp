#include "core/cqb/cqb_lab.h"

#include "core/cqb/simulation/simulation.h"
#include "core/cqb/trace_export.h"

namespace playbench::cqb {
namespace {

Result<std::unique_ptr<Run>> startSimulation(const Value& document, const Assets& /*assets*/, const Run* earlier)
{
    if (const std::optional<Tape>& tape = document.as<Document>().recording) {
        if (const Status valid = checkTape(*tape); !valid) {
            return fail(valid.error());
        }
    }
    const auto* before = static_cast<const Simulation*>(earlier);
    const bool hasSameMap = before && std::ranges::equal(before->document().map, document.as<Document>().map);
    return std::make_unique<Simulation>(document, hasSameMap ? before->sharedPlan() : nullptr);
}

} // namespace

const Lab& lab()
{
    static const Lab cqb{.kind = Document::kind,
                         .title = "CQB",
                         .simulationVersion = 2,
                         .documentType = typeOf<Document>(),
                         .exportType = typeOf<TraceExport>(),
                         .starter = [] { return Value::of(starterDocument()); },
                         .start = startSimulation};
    return cqb;
}

} // namespace playbench::cqb
