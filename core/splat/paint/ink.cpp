#include "core/splat/paint/ink.h"

#include "core/base/hash.h"
#include "core/base/wide_loops.h"

namespace playbench::splat {

namespace {

template <typename T> void prefetch([[maybe_unused]] const T& object)
{
#ifdef __GNUC__
    constexpr std::size_t cacheLine = 64;
    for (std::size_t offset = 0; offset < sizeof(T); offset += cacheLine) {
        __builtin_prefetch(reinterpret_cast<const char*>(&object) + offset);
    }
#endif
}

bool isSolid(const InkPage* ink, int team)
{
    return ink != nullptr && ink->counts[team] == pageSize * pageSize;
}

} // namespace

Ink::Ink(std::shared_ptr<const Level> level) : m_level(std::move(level)), m_pages(m_level->pages().size()) {}

/// A level's pages do not fit in the cache, and waiting for one takes longer than painting it.
PLAYBENCH_WIDE_LOOPS void Ink::paint(std::span<const Cutout> texels, int team)
{
    for (const Cutout& cutout : texels) {
        if (const InkPage* ink = page(cutout.page)) {
            prefetch(ink->counts);
        }
    }
    constexpr std::size_t ahead = 2;
    for (std::size_t i = 0; i < texels.size(); ++i) {
        if (i + ahead < texels.size()) {
            prefetchPage(texels[i + ahead].page, team);
        }
        paintPage(texels[i].page, texels[i].bits, team);
    }
}

void Ink::prefetchPage(int index, int team) const
{
    const InkPage* ink = page(index);
    if (isSolid(ink, team)) {
        return;
    }
    prefetch(m_level->pages().maskOf(index));
    for (int owner = 0; ink != nullptr && owner < teamCount; ++owner) {
        if (owner == team || ink->counts[owner] > 0) {
            prefetch(ink->planes[owner]);
        }
    }
}

void Ink::paintPage(int page, const PageBits& texels, int team)
{
    if (isSolid(m_pages[page].get(), team)) {
        return;
    }
    const PageBits& mask = m_level->pages().maskOf(page);
    PageBits wet;
    std::uint64_t anyWet = 0;
    for (std::size_t row = 0; row < pageSize; ++row) {
        wet[row] = texels[row] & mask[row];
        anyWet |= wet[row];
    }
    if (anyWet == 0) {
        return;
    }
    InkPage& ink = editablePage(page);
    const Chart& chart = m_level->charts()[m_level->pages().chartOf(page)];
    const std::int64_t weight = chart.isScored ? chart.texelWeight : 0;
    for (int owner = 0; owner < teamCount; ++owner) {
        if (owner != team && ink.counts[owner] == 0) {
            continue;
        }
        PageBits& plane = ink.planes[owner];
        const std::uint64_t gain = owner == team ? ~std::uint64_t{0} : 0;
        for (std::size_t row = 0; row < pageSize; ++row) {
            plane[row] = (plane[row] & ~wet[row]) | (wet[row] & gain);
        }
        const int count = countTexels(plane);
        m_weights[owner] += (count - ink.counts[owner]) * weight;
        ink.counts[owner] = count;
    }
    shareIfSolid(page, team);
}

InkPage& Ink::editablePage(int index)
{
    auto& page = m_pages.edit(index);
    if (page.use_count() != 1) {
        page = page ? std::make_shared<InkPage>(*page) : std::make_shared<InkPage>();
    }
    return *page;
}

/// The inside of a large stain is one page many times over.
void Ink::shareIfSolid(int page, int team)
{
    if (!isSolid(m_pages[page].get(), team)) {
        return;
    }
    if (m_solidPages[team]) {
        m_pages.edit(page) = m_solidPages[team];
    } else {
        m_solidPages[team] = m_pages[page];
    }
}

std::vector<int> Ink::pagesChangedFrom(const Ink& other) const
{
    std::vector<int> changed;
    m_pages.forEachDifference(other.m_pages, [&](std::size_t index) {
        const auto& ours = m_pages[index];
        const auto& theirs = other.m_pages[index];
        if (!ours || !theirs || ours->planes != theirs->planes) {
            changed.push_back(static_cast<int>(index));
        }
    });
    return changed;
}

ByTeam<double> Ink::shares() const
{
    const auto total = static_cast<double>(std::max<std::int64_t>(1, m_level->pages().totalWeight()));
    ByTeam<double> shares{};
    std::ranges::transform(m_weights, shares.begin(),
                           [&](std::int64_t weight) { return static_cast<double>(weight) / total; });
    return shares;
}

std::optional<int> Ink::teamAt(const Spot& spot) const
{
    const Chart& chart = m_level->charts()[spot.chart];
    const Int2 texel = m_level->pages().texelNearest(chart, spot.at);
    const InkPage* ink = page(chart.pageOf(texel));
    for (int team = 0; ink != nullptr && team < teamCount; ++team) {
        if (hasTexel(ink->planes[team], texel)) {
            return team;
        }
    }
    return std::nullopt;
}

std::optional<ByTeam<double>> Ink::sharesAmong(std::span<const Cutout> texels) const
{
    ByTeam<double> shares{};
    double total = 0;
    for (const Cutout& cutout : texels) {
        const auto weightIn = [&](const PageBits& plane) {
            PageBits both;
            std::ranges::transform(cutout.bits, plane, both.begin(), std::bit_and());
            return static_cast<double>(countTexels(both) *
                                       m_level->charts()[m_level->pages().chartOf(cutout.page)].texelWeight);
        };
        total += weightIn(m_level->pages().maskOf(cutout.page));
        for (int team = 0; page(cutout.page) != nullptr && team < teamCount; ++team) {
            shares[team] += weightIn(page(cutout.page)->planes[team]);
        }
    }
    if (total == 0) {
        return std::nullopt;
    }
    std::ranges::transform(shares, shares.begin(), [total](double weight) { return weight / total; });
    return shares;
}

std::uint64_t Ink::hash() const
{
    Hasher hasher;
    hasher.add(m_level->pages().size(), m_level->pages().totalWeight());
    for (int index = 0; index < m_level->pages().size(); ++index) {
        const InkPage* ink = page(index);
        for (int team = 0; ink != nullptr && team < teamCount; ++team) {
            if (ink->counts[team] > 0) {
                hasher.add(index, team).addWords(ink->planes[team]);
            }
        }
    }
    return hasher.value();
}

} // namespace playbench::splat
