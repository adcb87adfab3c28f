#include "core/capi/splat_game.h"

namespace playbench::capi {

const splat::Atlas& SplatDisplay::atlas()
{
    return m_atlas ? *m_atlas : m_atlas.emplace(m_shown.sharedLevel());
}

std::span<const splat::PlateVertex> SplatDisplay::mesh(int plate)
{
    if (m_meshes.empty()) {
        m_meshes = splat::makePlateMeshes(atlas());
    }
    return m_meshes[plate];
}

void SplatDisplay::show(const splat::Ink& ink, std::vector<pb_ink_change>& changes, std::vector<std::uint8_t>& pixels)
{
    const auto rowBytesOf = [](const splat::TexelRect& texels) {
        return static_cast<std::size_t>(texels.size().x) * splat::teamCount;
    };
    const std::vector<splat::Atlas::Change> stale = atlas().changesFor(ink.pagesChangedFrom(m_shown));
    std::size_t bytes = 0;
    for (const auto& [patch, texels] : stale) {
        bytes += rowBytesOf(texels) * texels.size().y;
    }
    pixels.resize(bytes);
    changes.clear();
    std::uint8_t* next = pixels.data();
    for (const auto& [index, texels] : stale) {
        const splat::Atlas::Patch& patch = atlas().patches()[index];
        splat::shadeInk(ink, level().charts()[patch.chart], texels, next, rowBytesOf(texels));
        const Int2 corner = texels.low + patch.shift;
        changes.push_back({patch.plate, corner.x, corner.y, texels.size().x, texels.size().y, next});
        next += rowBytesOf(texels) * texels.size().y;
    }
    m_shown = ink;
}

SplatGame::SplatGame(const Value& document, std::unique_ptr<Run> run, const SplatGame* earlier)
    : Game(document),
      m_start(std::move(run)),
      m_match(static_cast<const splat::SplatRun&>(*m_start)),
      m_display(earlier != nullptr && &earlier->level() == &level()
                    ? earlier->m_display
                    : std::make_shared<SplatDisplay>(m_match.ink().sharedLevel()))
{
}

Status SplatGame::advanceTo(double time)
{
    m_time = std::max(m_time, time);
    m_match.advanceTo(m_time);
    return {};
}

Status SplatGame::finish()
{
    while (const auto next = m_match.nextTime()) {
        m_time = *next;
        m_match.advanceTo(m_time);
    }
    return {};
}

Result<splat::Match::Throw> SplatGame::add(const splat::Bomb& bomb)
{
    auto thrown = m_match.add(bomb);
    if (thrown && thrown->burst) {
        m_time = std::max(m_time, bomb.time);
    }
    return thrown;
}

} // namespace playbench::capi
