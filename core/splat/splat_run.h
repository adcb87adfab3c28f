#pragma once

#include "core/base/hash.h"
#include "core/base/lab.h"
#include "core/splat/burst.h"
#include "core/splat/own_painter.h"
#include "core/splat/paint/ink.h"

namespace playbench::splat {

struct Metrics {
    double paintableArea = 0;
    double scoredArea = 0;
    ByTeam<double> teamArea{};
    ByTeam<double> teamPercent{};
    int bursts = 0;

    [[nodiscard]] static Metrics of(const Ink& ink, std::size_t bursts);
    static Rows rows();
};

/// What one step did.
struct BurstRecord : Burst {
    ByTeam<double> shares{}; ///< Just after it.
};

/// The order in which a document's bombs apply, as indices into its list.
struct Schedule {
    std::vector<std::size_t> bursts;
    std::vector<std::size_t> duplicates;

    [[nodiscard]] static Schedule of(const Document& document);
};

/// A step is one burst.
class SplatRun final : public Run {
public:
    SplatRun(Value document, std::shared_ptr<const Level> level);

    void advance() override;
    [[nodiscard]] std::optional<double> nextStepTime() const override;
    [[nodiscard]] std::unique_ptr<Run> snapshot() const override;
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] Value metrics() const override;
    [[nodiscard]] std::vector<Finding> findings() const override;
    [[nodiscard]] Value exported() const override;

    [[nodiscard]] const Document& document() const { return m_document.as<Document>(); }
    [[nodiscard]] const Ink& ink() const { return m_ink; }
    [[nodiscard]] const Level& level() const { return m_ink.level(); }
    [[nodiscard]] const Schedule& schedule() const { return *m_schedule; }
    [[nodiscard]] std::size_t stepsTaken() const { return m_stepsTaken; }
    [[nodiscard]] const Bomb& bombOfStep(std::size_t step) const { return document().bombs[m_schedule->bursts[step]]; }
    [[nodiscard]] const BurstRecord& recordOfStep(std::size_t step) const { return m_records[step]; }

    /// How many of the first steps that `other` has taken leave the same ink as this run's would.
    [[nodiscard]] std::size_t stepsSharedWith(const SplatRun& other) const;
    /// This run after as many steps as `other` has taken, all of which must be shared.
    [[nodiscard]] std::unique_ptr<SplatRun> withProgressOf(const SplatRun& other) const;

private:
    Value m_document;
    std::shared_ptr<const Schedule> m_schedule;
    Ink m_ink;
    SharedArray<BurstRecord, 256> m_records;
    std::size_t m_stepsTaken = 0;
    Hasher m_burstHashes;
    OwnPainter m_painter;
};

} // namespace playbench::splat
