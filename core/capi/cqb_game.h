#pragma once

#include "core/capi/game.h"
#include "core/capi/playbench.h"
#include "core/cqb/hosting/hosted_squad.h"

namespace playbench::capi {

/// In the built-in world, unless the game's first tick is a `decide`.
class CqbGame final : public Game {
public:
    static constexpr pb_kind kind = PB_CQB;

    CqbGame(const Value& document, std::unique_ptr<Run> run);
    CqbGame(const CqbGame& other);

    [[nodiscard]] std::unique_ptr<Game> copy() const override { return std::make_unique<CqbGame>(*this); }
    [[nodiscard]] const Run& origin() const override { return simulation(); }
    [[nodiscard]] Status advanceTo(double time) override;
    [[nodiscard]] Status finish() override;
    [[nodiscard]] Status resume(const Progress& progress) override;
    [[nodiscard]] double time() const override { return std::max(m_time, cqb::toSeconds(simulation().tick())); }
    [[nodiscard]] bool isOver() const override;
    [[nodiscard]] std::uint64_t hash() override { return simulation().hash(); }
    [[nodiscard]] Value metrics() const override { return simulation().metrics(); }
    [[nodiscard]] Value document() const override;
    [[nodiscard]] Progress progress() const override { return {.time = time(), .isHosted = m_hosted.has_value()}; }

    [[nodiscard]] const cqb::Simulation& simulation() const { return m_hosted ? m_hosted->simulation() : builtIn(); }
    [[nodiscard]] Result<int> give(cqb::Order order);
    [[nodiscard]] Result<const cqb::Intents*> decide(const cqb::Observation& observation);
    /// To fill for `decide`, without allocating at every tick.
    [[nodiscard]] cqb::Observation& spareObservation() { return m_spareObservation; }

private:
    [[nodiscard]] cqb::Simulation& builtIn() const { return static_cast<cqb::Simulation&>(*m_run); }
    [[nodiscard]] Status host();
    [[nodiscard]] Status checkNotHosted() const;

    std::unique_ptr<Run> m_run;
    std::optional<cqb::HostedSquad> m_hosted;
    cqb::Observation m_spareObservation;
    double m_time = 0; ///< It goes on while a squad without orders does not.
};

} // namespace playbench::capi
