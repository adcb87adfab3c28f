#include "core/splat/splat_run.h"

#include "core/splat/checks.h"
#include "core/splat/export.h"
#include "core/splat/painter.h"

#include <set>
#include <tuple>

namespace playbench::splat {

Rows Metrics::rows()
{
    return {
        row<&Metrics::paintableArea>("paintableArea", "Paintable area", "All surface that is not hidden.").unit("m²"),
        row<&Metrics::teamArea>("teamArea", "Team area", "The area that each team's ink covers.").unit("m²"),
        row<&Metrics::teamPercent>("teamPercent", "Coverage", "Each team's part of the paintable area.").unit("%"),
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

SplatRun::SplatRun(const SplatRun& other)
    : Run(other),
      m_document(other.m_document),
      m_schedule(other.m_schedule),
      m_ink(other.m_ink),
      m_records(other.m_records),
      m_stepsTaken(other.m_stepsTaken),
      m_burstHashes(other.m_burstHashes)
{
}

SplatRun::~SplatRun() = default;

void SplatRun::advance()
{
    const Bomb& bomb = bombOfStep(m_stepsTaken);
    const auto stamps = makeBurst(document(), document().seedOfBomb(m_schedule->bursts[m_stepsTaken]), bomb.radius);
    BurstRecord& record = m_records.edit(m_stepsTaken++);
    record.hash = hashOfBurst(stamps);
    record.outcome = paint(bomb, stamps);
    record.shares = m_ink.shares();
    m_burstHashes.add(record.hash, bomb.team);
}

BurstRecord::Outcome SplatRun::paint(const Bomb& bomb, std::span<const Stamp> stamps)
{
    using enum BurstRecord::Outcome;
    const auto site = BurstSite::find(level(), document(), bomb);
    if (!site) {
        return NoSurface;
    }
    if (!m_painter) {
        m_painter = std::make_unique<Painter>(level());
    }
    if (!m_painter->paint(m_ink, *site, stamps, document().placement, bomb.team)) {
        return CutShort;
    }
    return glm::distance(site->point().position, bomb.at) > std::max(1.0, bomb.radius) ? FarFromSurface : Painted;
}

std::optional<double> SplatRun::nextStepTime() const
{
    return m_stepsTaken < m_schedule->bursts.size() ? std::optional(bombOfStep(m_stepsTaken).time) : std::nullopt;
}

std::unique_ptr<Run> SplatRun::snapshot() const
{
    return std::make_unique<SplatRun>(*this);
}

std::uint64_t SplatRun::hash() const
{
    return Hasher(m_burstHashes).add(m_ink.hash()).value();
}

Value SplatRun::metrics() const
{
    Metrics metrics{.paintableArea = level().paintableArea(), .bursts = static_cast<int>(m_stepsTaken)};
    const ByTeam<double> shares = m_ink.shares();
    for (int team = 0; team < teamCount; ++team) {
        metrics.teamArea[team] = shares[team] * metrics.paintableArea;
        metrics.teamPercent[team] = shares[team] * 100;
    }
    return Value::of(metrics);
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
