#pragma once

#include "core/capi/game.h"
#include "core/capi/playbench.h"
#include "core/splat/display/plate_meshes.h"
#include "core/splat/match.h"

namespace playbench::capi {

/// What a game's textures and meshes hold. Nothing is made until the game asks, so a server pays nothing.
class SplatDisplay {
public:
    explicit SplatDisplay(const std::shared_ptr<const splat::Level>& level) : m_shown(level) {}

    [[nodiscard]] const splat::Level& level() const { return m_shown.level(); }
    [[nodiscard]] const splat::Atlas& atlas();
    [[nodiscard]] std::span<const splat::PlateVertex> mesh(int plate);
    /// Takes the textures from what they held to `ink`. The changes point into `pixels`.
    void show(const splat::Ink& ink, std::vector<pb_ink_change>& changes, std::vector<std::uint8_t>& pixels);

private:
    splat::Ink m_shown;
    std::optional<splat::Atlas> m_atlas;
    std::vector<std::vector<splat::PlateVertex>> m_meshes;
};

class SplatGame final : public Game {
public:
    static constexpr pb_kind kind = PB_SPLAT;

    /// Carries on with the display of `earlier`, if there is one and the level is the same.
    SplatGame(const Value& document, std::unique_ptr<Run> run, const SplatGame* earlier);

    [[nodiscard]] std::unique_ptr<Game> copy() const override { return std::make_unique<SplatGame>(*this); }
    [[nodiscard]] const Run& origin() const override { return *m_start; }
    [[nodiscard]] Status advanceTo(double time) override;
    [[nodiscard]] Status finish() override;
    [[nodiscard]] double time() const override { return std::max(0.0, m_time); }
    [[nodiscard]] Progress progress() const override { return {.time = m_time}; }
    [[nodiscard]] bool isOver() const override { return !m_match.nextTime(); }
    [[nodiscard]] std::uint64_t hash() override { return m_match.hash(); }
    [[nodiscard]] Value metrics() const override { return Value::of(m_match.metrics()); }
    [[nodiscard]] Value document() const override { return Value::of(m_match.document()); }

    [[nodiscard]] Result<splat::Match::Throw> add(const splat::Bomb& bomb);
    [[nodiscard]] splat::Match& match() { return m_match; }
    [[nodiscard]] const splat::Level& level() const { return m_match.ink().level(); }
    [[nodiscard]] SplatDisplay& display() { return *m_display; }

private:
    std::shared_ptr<const Run> m_start;
    splat::Match m_match;
    std::shared_ptr<SplatDisplay> m_display;
    double m_time = -farthestTime;
};

} // namespace playbench::capi
