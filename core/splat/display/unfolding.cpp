#include "core/splat/display/unfolding.h"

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

/// On shelves, the tallest first.
Unfolding::Unfolding(const Level& level) : m_corners(level.charts().size())
{
    constexpr int gap = 4;
    double area = 0;
    int width = 0;
    std::vector<std::pair<int, int>> order;
    for (const Chart& chart : level.charts()) {
        area += static_cast<double>(chart.texels.x + gap) * (chart.texels.y + gap);
        width = std::max(width, chart.texels.x);
        order.emplace_back(-chart.texels.y, static_cast<int>(order.size()));
    }
    std::ranges::sort(order);
    width = std::max(width, static_cast<int>(1.4 * std::sqrt(area)));
    Int2 next(0);
    for (const auto& [height, index] : order) {
        const Int2 texels = level.charts()[index].texels;
        if (next.x + texels.x > width) {
            next = {0, m_size.y + gap};
        }
        m_corners[index] = next;
        m_size = glm::max(m_size, next + texels);
        next.x += texels.x + gap;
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
