#include "core/splat/display/atlas.h"

#include "core/splat/display/shelves.h"

#include <map>

namespace playbench::splat {
namespace {

/// Each plate is a draw call, so a vast level takes larger plates rather than more of them.
int patchSizeFor(const Level& level)
{
    constexpr int mostFullPlates = 1024;
    int pagesAcross = 4;
    while (level.pages().size() > mostFullPlates * pagesAcross * pagesAcross) {
        pagesAcross *= 2;
    }
    return pagesAcross * pageSize;
}

} // namespace

Atlas::Atlas(std::shared_ptr<const Level> level) : m_level(std::move(level)), m_patchSize(patchSizeFor(*m_level))
{
    for (const Chart& chart : m_level->charts()) {
        const int index = static_cast<int>(m_firstPatchOfChart.size());
        m_firstPatchOfChart.push_back(static_cast<int>(m_patches.size()));
        const Int2 counts = patchCounts(chart);
        for (int i = 0; i < counts.x * counts.y; ++i) {
            const Int2 low = Int2(i % counts.x, i / counts.x) * m_patchSize;
            m_patches.push_back({index, {low, glm::min(low + m_patchSize, chart.texels)}});
        }
    }
    pack();
}

void Atlas::pack()
{
    std::vector<Int2> sizes;
    sizes.reserve(m_patches.size());
    for (const Patch& patch : m_patches) {
        sizes.push_back(patch.texels.grown(apron).size());
    }
    const std::vector<ShelfPlace> places = packOnShelves(sizes, Int2(plateSize()));
    for (std::size_t index = 0; index < m_patches.size(); ++index) {
        Patch& patch = m_patches[index];
        patch.plate = places[index].sheet;
        patch.shift = places[index].corner - patch.texels.grown(apron).low;
        m_plateCount = std::max(m_plateCount, patch.plate + 1);
    }
}

std::vector<int> Atlas::patchesOver(int chart, const TexelRect& texels) const
{
    const Int2 counts = patchCounts(m_level->charts()[chart]);
    const Int2 first = glm::clamp(texels.low / m_patchSize, Int2(0), counts - 1);
    const Int2 last = glm::clamp((texels.high - 1) / m_patchSize, first, counts - 1);
    std::vector<int> patches;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            patches.push_back(m_firstPatchOfChart[chart] + (y * counts.x) + x);
        }
    }
    return patches;
}

std::vector<Atlas::Change> Atlas::changesFor(std::span<const int> pages) const
{
    std::map<int, TexelRect> stale;
    for (const int page : pages) {
        const int index = m_level->pages().chartOf(page);
        const Chart& chart = m_level->charts()[index];
        const Int2 low =
            Int2((page - chart.firstPage) % chart.pages.x, (page - chart.firstPage) / chart.pages.x) * pageSize;
        const TexelRect reach = TexelRect{low, low + pageSize}.grown(shadingReach);
        for (const int patch : patchesOver(index, reach.grown(apron))) {
            const TexelRect part = reach.within(m_patches[patch].texels.grown(apron));
            TexelRect& all = stale.try_emplace(patch, part).first->second;
            all = {glm::min(all.low, part.low), glm::max(all.high, part.high)};
        }
    }
    std::vector<Change> changes;
    changes.reserve(stale.size());
    for (const auto& [patch, texels] : stale) {
        changes.push_back({patch, texels});
    }
    return changes;
}

void Atlas::shade(const Change& change, const Ink& ink, std::uint8_t* platePixels) const
{
    const Patch& patch = m_patches[change.patch];
    const Int2 pixel = change.texels.low + patch.shift;
    shadeInk(ink, m_level->charts()[patch.chart], change.texels,
             platePixels + (pixel.y * rowBytes()) + (static_cast<std::size_t>(pixel.x) * teamCount), rowBytes());
}

} // namespace playbench::splat
