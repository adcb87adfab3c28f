#pragma once

#include "core/base/assets.h"
#include "core/base/finding.h"
#include "core/base/value.h"

namespace playbench {

/// One simulation of one document, taken a step at a time: a star, a burst or a tick.
/// Const members may be called from several threads at once.
class Run {
public:
    Run() = default;
    Run(const Run&) = default;
    Run& operator=(const Run&) = delete;
    virtual ~Run() = default;

    /// Takes the next step. There must be one.
    virtual void advance() = 0;
    /// The time of the next step in seconds, never less than the last one's; none once the run is over.
    [[nodiscard]] virtual std::optional<double> nextStepTime() const = 0;

    /// A cheap copy that goes on by itself. To restore a moment, carry on from a snapshot of its snapshot.
    [[nodiscard]] virtual std::unique_ptr<Run> snapshot() const = 0;

    /// These three cover the steps taken so far.
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    [[nodiscard]] virtual Value metrics() const = 0;
    [[nodiscard]] virtual std::vector<Finding> findings() const = 0;

    /// What a game needs from a finished run: a struct that derives from `ExportHead`. It may point into the run.
    [[nodiscard]] virtual Value exported() const = 0;

    /// Takes every step at or before that time.
    void advanceTo(double time)
    {
        for (auto next = nextStepTime(); next && *next <= time; next = nextStepTime()) {
            advance();
        }
    }

    void finish() { advanceTo(std::numeric_limits<double>::max()); }
};

/// All that the command line, the window and the contract tests know about a lab.
struct Lab {
    const char* kind;
    const char* title;
    /// Goes up whenever some document's result changes.
    int simulationVersion;
    const Type& documentType;
    const Type& exportType;
    /// The document that New gives.
    Value (*starter)();
    /// Takes a valid document. `earlier` is null or a run of the same lab, whose costly parts may be reused if
    /// the result stays the same.
    Result<std::unique_ptr<Run>> (*start)(const Value& document, const Assets& assets, const Run* earlier);
};

/// What every export starts with.
struct ExportHead {
    std::string kind;
    int simulationVersion = 0;
    std::uint32_t seed = 0;
    std::string hash;
};

[[nodiscard]] ExportHead exportHead(const Lab& lab, std::uint32_t seed, const Run& run);

/// The rows of the head, then the lab's own.
template <typename Export> [[nodiscard]] Rows exportRows(const Rows& own)
{
    Rows rows{
        row<&ExportHead::kind, Export>("export", "Export", "The lab that made this export."),
        row<&ExportHead::simulationVersion, Export>("simulationVersion", "Simulation version",
                                                    "Equal versions give equal results."),
        row<&ExportHead::seed, Export>("seed", "Seed", "The document's seed."),
        row<&ExportHead::hash, Export>("hash", "Hash", "The hash that `run` prints."),
    };
    rows.insert(rows.end(), own.begin(), own.end());
    return rows;
}

} // namespace playbench
