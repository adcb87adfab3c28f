#include "core/splat/splat_run.h"

#include "core/splat/checks.h"
#include "core/splat/export.h"
#include "core/splat/painter.h"

#include <set>
#include <tuple>

namespace playbench::splat {

Metrics Metrics::of(const Ink& ink, std::size_t bursts)
{
    Metrics metrics{.paintableArea = ink.level().paintableArea(),
                    .scoredArea = ink.level().scoredArea(),
                    .bursts = static_cast<int>(bursts)};
    const ByTeam<double> shares = ink.shares();
    for (int team = 0; team < teamCount; ++team) {
        metrics.teamArea[team] = shares[team] * metrics.scoredArea;
        metrics.teamPercent[team] = shares[team] * 100;
    }
    return metrics;
}

Rows Metrics::rows()
{
    return {
        row<&Metrics::paintableArea>("paintableArea", "Paintable area", "All surface that is not hidden.").unit("m²"),
        row<&Metrics::scoredArea>("scoredArea", "Scored area", "The part of it that counts for the score.").unit("m²"),
        row<&Metrics::teamArea>("teamArea", "Team area", "The scored area that each team's ink covers.").unit("m²"),
        row<&Metrics::teamPercent>("teamPercent", "Coverage", "Each team's part of the scored area.").unit("%"),
        row<&Metrics::bursts>("bursts", "Bursts", "How many bombs have burst."),
    };
}

Schedule Schedule::of(const Document& document)
{
    std::vector<std::size_t> order(document.bombs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [&](std::size_t index) { return std::tuple(document.bombs[index].time, document.idOfBomb(index)); });
    Schedule schedule;
    std::set<std::uint32_t> seen;
    for (const std::size_t index : order) {
        (seen.insert(document.idOfBomb(index)).second ? schedule.bursts : schedule.duplicates).push_back(index);
    }
    return schedule;
}

SplatRun::SplatRun(Value document, std::shared_ptr<const Level> level)
    : m_document(std::move(document)),
      m_schedule(std::make_shared<Schedule>(Schedule::of(m_document.as<Document>()))),
      m_ink(std::move(level)),
      m_records(m_schedule->bursts.size())
{
}

void SplatRun::advance()
{
    const Bomb& bomb = bombOfStep(m_stepsTaken);
    Painter& painter = m_painter.on(level());
    const Burst burst = painter.cover(document(), bomb, document().seedOfBomb(m_schedule->bursts[m_stepsTaken]));
    painter.stencil().transferTo(m_ink, bomb.team);
    m_records.edit(m_stepsTaken++) = {burst, m_ink.shares()};
    m_burstHashes.add(burst.hash, bomb.team);
}

std::optional<double> SplatRun::nextStepTime() const
{
    return m_stepsTaken < m_schedule->bursts.size() ? std::optional(bombOfStep(m_stepsTaken).time) : std::nullopt;
}

std::unique_ptr<Run> SplatRun::snapshot() const
{
    return std::make_unique<SplatRun>(*this);
}

std::size_t SplatRun::stepsSharedWith(const SplatRun& other) const
{
    // The level stands for the models, and each step is checked against its own bomb.
    const auto settingsOf = [](Document settings) {
        settings.bombs = {};
        settings.models = {};
        settings.nextRadius.reset();
        return Value::of(std::move(settings));
    };
    const auto burstOf = [](const SplatRun& run, std::size_t step) {
        const Bomb& bomb = run.bombOfStep(step);
        return std::tuple(bomb.at, bomb.normal, bomb.radius, bomb.team,
                          run.document().seedOfBomb(run.schedule().bursts[step]));
    };
    const bool isAlike = &level() == &other.level() && settingsOf(document()) == settingsOf(other.document());
    const std::size_t most = isAlike ? std::min(m_schedule->bursts.size(), other.m_stepsTaken) : 0;
    std::size_t steps = 0;
    while (steps < most && burstOf(*this, steps) == burstOf(other, steps)) {
        ++steps;
    }
    return steps;
}

std::unique_ptr<SplatRun> SplatRun::withProgressOf(const SplatRun& other) const
{
    auto run = std::make_unique<SplatRun>(other.m_stepsTaken == 0 ? *this : other);
    run->m_document = m_document;
    run->m_schedule = m_schedule;
    run->m_records.resize(m_schedule->bursts.size());
    return run;
}

std::uint64_t SplatRun::hash() const
{
    return Hasher(m_burstHashes).add(m_ink.hash()).value();
}

Value SplatRun::metrics() const
{
    return Value::of(Metrics::of(m_ink, m_stepsTaken));
}

std::vector<Finding> SplatRun::findings() const
{
    return findingsOf(*this);
}

Value SplatRun::exported() const
{
    return Value::of(exportOf(*this));
}

} // namespace playbench::splat
