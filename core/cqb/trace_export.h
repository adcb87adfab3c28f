#pragma once

#include "core/base/lab.h"

namespace playbench::cqb {

class Simulation;
struct Event;

struct ExportedUnit {
    std::string id;
    double x = 0;
    double y = 0;
    double facing = 0;
    std::string phase;

    static Rows rows();
};

struct ExportedTick {
    double time = 0;
    std::vector<ExportedUnit> units;

    static Rows rows();
};

struct ExportedEvent {
    double time = 0;
    std::string unit;
    std::string rule;
    std::string type;
    std::optional<std::string> detail;
    std::optional<std::string> target;
    int x = 0;
    int y = 0;

    static Rows rows();
};

struct TraceExport : ExportHead {
    std::string outcome;
    Stream<ExportedTick> ticks;
    Stream<ExportedEvent> events;

    static Rows rows();
};

[[nodiscard]] ExportedEvent exportEvent(const Simulation& simulation, const Event& event);

/// It points into the simulation.
[[nodiscard]] TraceExport exportTrace(const Simulation& simulation);

} // namespace playbench::cqb
