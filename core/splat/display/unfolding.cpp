#include "core/splat/display/unfolding.h"

#include "core/splat/display/shelves.h"

namespace playbench::splat {
namespace {

std::uint8_t indexAt(const Ink& ink, const Chart& chart, Int2 texel)
{
    const int page = chart.pageOf(texel);
    for (int team = 0; ink.page(page) != nullptr && team < teamCount; ++team) {
        if (hasTexel(ink.page(page)->planes[team], texel)) {
            return static_cast<std::uint8_t>(Unfolding::FirstTeam + team);
        }
    }
    return hasTexel(ink.level().pages().maskOf(page), texel) ? Unfolding::Bare : Unfolding::NoSurface;
}

} // namespace

Unfolding::Unfolding(const Level& level)
{
    constexpr int gap = 4;
    double area = 0;
    int width = 0;
    std::vector<Int2> sizes;
    for (const Chart& chart : level.charts()) {
        sizes.push_back(chart.texels + gap);
        area += static_cast<double>(sizes.back().x) * sizes.back().y;
        width = std::max(width, chart.texels.x);
    }
    width = std::max(width, static_cast<int>(1.4 * std::sqrt(area)));
    for (const ShelfPlace& place : packOnShelves(sizes, {width + gap, std::numeric_limits<int>::max()})) {
        m_size = glm::max(m_size, place.corner + level.charts()[m_corners.size()].texels);
        m_corners.push_back(place.corner);
    }
}

std::vector<std::uint8_t> Unfolding::picture(const Ink& ink, int stride) const
{
    const Int2 size = sizeAt(stride);
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(size.x) * size.y, NoSurface);
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const Chart& chart = ink.level().charts()[index];
        const Int2 corner = m_corners[index];
        const Int2 first = (corner + (stride - 1)) / stride;
        const Int2 end = (corner + chart.texels + (stride - 1)) / stride;
        for (int y = first.y; y < end.y; ++y) {
            for (int x = first.x; x < end.x; ++x) {
                const Int2 offset = (Int2(x, y) * stride) - corner;
                pixels[(static_cast<std::size_t>(y) * size.x) + x] =
                    indexAt(ink, chart, {offset.x, chart.texels.y - 1 - offset.y});
            }
        }
    }
    return pixels;
}

} // namespace playbench::splat
