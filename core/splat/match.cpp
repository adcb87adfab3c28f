#include "core/splat/match.h"

#include "core/splat/painter.h"

namespace playbench::splat {

Match::Match(const SplatRun& start)
    : m_document(start.document()), m_ink(start.ink()), m_scheduled(start.schedule().bursts)
{
    std::vector<std::uint32_t>& ids = m_takenIds.edit();
    for (const std::size_t bomb : m_scheduled) {
        ids.push_back(m_document.idOfBomb(bomb));
    }
    std::ranges::sort(ids);
}

std::optional<double> Match::nextTime() const
{
    if (m_nextScheduled == m_scheduled.size()) {
        return std::nullopt;
    }
    return m_document.bombs[m_scheduled[m_nextScheduled]].time;
}

void Match::advanceTo(double time)
{
    for (auto next = nextTime(); next && *next <= time; next = nextTime()) {
        apply(m_scheduled[m_nextScheduled++]);
    }
}

Result<Match::Throw> Match::add(Bomb bomb)
{
    if (const Status valid = validate(Value::of(bomb)); !valid) {
        return fail(valid.error());
    }
    while (isTaken(m_lowestFreeId)) {
        ++m_lowestFreeId;
    }
    const std::uint32_t id = bomb.id.value_or(m_lowestFreeId);
    if (isTaken(id)) {
        return Throw{.id = id};
    }
    if (m_document.bombs.size() == mostBombs) {
        return fail("the match already has the limit of 1,000,000 bombs");
    }
    advanceTo(bomb.time);
    std::vector<std::uint32_t>& ids = m_takenIds.edit();
    ids.insert(std::ranges::lower_bound(ids, id), id);
    bomb.id = id;
    const std::size_t index = m_document.bombs.size();
    m_document.bombs.edit().push_back(bomb);
    return Throw{id, m_document.seedOfBomb(index), apply(index)};
}

Burst Match::cover(std::size_t bomb)
{
    return m_painter.on(m_ink.level()).cover(m_document, m_document.bombs[bomb], m_document.seedOfBomb(bomb));
}

Burst Match::apply(std::size_t bomb)
{
    const auto orderOf = [this](const Applied& applied) {
        return std::pair(m_document.bombs[applied.bomb].time, m_document.idOfBomb(applied.bomb));
    };
    const Applied fresh{bomb, cover(bomb)};
    std::vector<Applied>& applied = m_applied.edit();
    const auto later = std::ranges::upper_bound(applied, orderOf(fresh), {}, orderOf);
    if (later == applied.end()) {
        m_painter.on(m_ink.level()).stencil().transferTo(m_ink, m_document.bombs[bomb].team);
    } else {
        paintBeneath(fresh, {later, applied.end()});
    }
    applied.insert(later, fresh);
    return fresh.burst;
}

/// Paints only what none of the later bursts covers. The late burst is on the stencil.
void Match::paintBeneath(const Applied& late, std::span<const Applied> later)
{
    Stencil& stencil = m_painter.on(m_ink.level()).stencil();
    std::vector<Cutout> visible = stencil.take();
    const double texels = 4.0 / m_document.texelsPerMetre;
    for (const auto& [bomb, burst] : later) {
        if (glm::distance(burst.centre, late.burst.centre) <= burst.reach + late.burst.reach + texels) {
            cover(bomb);
            stencil.eraseFrom(visible);
        }
    }
    m_ink.paint(visible, m_document.bombs[late.bomb].team);
}

std::uint64_t Match::hash() const
{
    Hasher hasher;
    for (const auto& [bomb, burst] : m_applied) {
        hasher.add(burst.hash, m_document.bombs[bomb].team);
    }
    return hasher.add(m_ink.hash()).value();
}

Underfoot Match::underfoot(const SurfacePoint& point, double radius)
{
    return splat::underfoot(m_ink, m_painter.on(m_ink.level()), point, radius);
}

} // namespace playbench::splat
