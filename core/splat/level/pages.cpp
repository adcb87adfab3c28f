#include "core/splat/level/pages.h"

namespace playbench::splat {
namespace {

constexpr double mostTexels = 0x1p30;
constexpr double mostPages = 0x1p19;
/// The weight of a texel of the nominal size. With at most 2^30 texels, sums stay far inside 64 bits.
constexpr double nominalWeight = 0x1p28;

/// A whole number of texels spans the chart, so that a rectangular face has no part texels.
Vec2 texelCounts(const Chart& chart, int texelsPerMetre)
{
    return glm::max(glm::floor((chart.extent * static_cast<double>(texelsPerMetre)) + 0.5), Vec2(1));
}

Status checkPageCount(const std::vector<Chart>& charts, int texelsPerMetre)
{
    double pages = 0;
    for (const Chart& chart : charts) {
        const Vec2 counts = texelCounts(chart, texelsPerMetre);
        pages += std::ceil(counts.x / pageSize) * std::ceil(counts.y / pageSize);
    }
    if (pages > mostPages) {
        return failAt("texelsPerMetre", "the level's ink needs more than the limit of 2^19 pages of 64 x 64 texels");
    }
    return {};
}

/// The texels of a row whose centres are inside a convex outline: the first, and one past the last.
std::pair<int, int> spanInside(const std::vector<Vec2>& outline, int row, int width)
{
    constexpr double slack = 1e-7;
    const double y = row + 0.5;
    double left = width;
    double right = 0;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i];
        const Vec2 b = outline[(i + 1) % outline.size()];
        if (a.y != b.y && y >= std::min(a.y, b.y) - slack && y <= std::max(a.y, b.y) + slack) {
            const double x = a.x + ((b.x - a.x) * std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0));
            left = std::min(left, x);
            right = std::max(right, x);
        }
    }
    return {std::max(0, static_cast<int>(std::ceil(left - 0.5 - slack))),
            std::min(width, static_cast<int>(std::floor(right + 0.5 + slack)))};
}

std::vector<Vec2> outlineInTexels(const Facet& facet, const Chart& chart)
{
    std::vector<Vec2> outline;
    outline.reserve(facet.corners.size());
    for (const Vec3& corner : facet.corners) {
        outline.push_back(chart.toTexels(chart.flatten(corner)));
    }
    return outline;
}

std::pair<int, int> rowsOf(const std::vector<Vec2>& outline, const Chart& chart)
{
    const Bounds2 bounds = Bounds2::of(outline);
    return {std::clamp(static_cast<int>(bounds.low.y), 0, chart.texels.y - 1),
            std::clamp(static_cast<int>(bounds.high.y), 0, chart.texels.y - 1)};
}

void fillBand(const std::vector<Vec2>& outline, const Chart& chart, int band, std::vector<PageBits>& masks)
{
    const auto [top, bottom] = rowsOf(outline, chart);
    for (int row = std::max(top, band * pageSize); row <= bottom && row < (band + 1) * pageSize; ++row) {
        const auto [first, end] = spanInside(outline, row, chart.texels.x);
        for (int column = first / pageSize; column * pageSize < end; ++column) {
            const int start = column * pageSize;
            masks[column][row % pageSize] |= columnsBefore(end - start) & ~columnsBefore(first - start);
        }
    }
}

/// For a sliver that misses every texel centre: one texel, centred on the surface.
void shrinkToOneTexel(Chart& chart, const Facet& facet)
{
    chart.texels = Int2(1);
    chart.texelScale = 0.5 / glm::max(chart.extent, Vec2(touchingDistance));
    chart.texelShift = 0.5 - (chart.flatten(middleOf(facet.corners)) * chart.texelScale);
}

} // namespace

Status checkTexelCount(const std::vector<Triangle>& triangles, const Scenery& scenery)
{
    double area = 0;
    for (const Triangle& triangle : triangles) {
        if (const auto& corners = triangle.corners; triangle.takesInk) {
            area +=
                scenery.room ? areaOf(insideRoom({corners.begin(), corners.end()}, *scenery.room)) : areaOf(corners);
        }
    }
    if (std::floor(area * scenery.texelsPerMetre * scenery.texelsPerMetre) > mostTexels) {
        return failAt("texelsPerMetre", "at this density the level has more than the limit of 2^30 texels");
    }
    return {};
}

PageTable::PageTable() : m_masks(2)
{
    m_masks[1].fill(~std::uint64_t{0});
}

Result<PageTable> PageTable::layOut(std::vector<Chart>& charts, const std::vector<Facet>& facets, int texelsPerMetre)
{
    if (const Status fits = checkPageCount(charts, texelsPerMetre); !fits) {
        return fail(fits.error());
    }
    PageTable table;
    for (int index = 0; index < static_cast<int>(charts.size()); ++index) {
        Chart& chart = charts[index];
        const Vec2 counts = texelCounts(chart, texelsPerMetre);
        chart.texels = Int2(counts);
        chart.texelScale = counts / glm::max(chart.extent, Vec2(touchingDistance));
        chart.firstPage = table.size();
        std::int64_t paintable = table.addPages(index, chart, facets);
        if (paintable == 0) {
            table.m_pages.resize(chart.firstPage);
            shrinkToOneTexel(chart, facets[chart.facets[0]]);
            chart.pages = Int2(1);
            paintable = table.addPage(index, PageBits{1});
        }
        const double size = chart.area * texelsPerMetre * texelsPerMetre / static_cast<double>(paintable);
        chart.texelWeight =
            std::max<std::int64_t>(1, static_cast<std::int64_t>(std::floor((size * nominalWeight) + 0.5)));
        table.m_totalWeight += chart.isScored ? chart.texelWeight * paintable : 0;
    }
    return table;
}

std::int64_t PageTable::addPages(int index, Chart& chart, const std::vector<Facet>& facets)
{
    // One band of pages at a time, so that a vast floor never has a mask of its full size.
    chart.pages = (chart.texels + (pageSize - 1)) / pageSize;
    std::vector<std::vector<Vec2>> outlines;
    std::vector<std::vector<int>> outlinesInBand(chart.pages.y);
    for (const int facet : chart.facets) {
        outlines.push_back(outlineInTexels(facets[facet], chart));
        const auto [top, bottom] = rowsOf(outlines.back(), chart);
        for (int band = top / pageSize; band <= bottom / pageSize; ++band) {
            outlinesInBand[band].push_back(static_cast<int>(outlines.size()) - 1);
        }
    }
    std::int64_t paintable = 0;
    for (int band = 0; band < chart.pages.y; ++band) {
        std::vector<PageBits> masks(chart.pages.x);
        for (const int outline : outlinesInBand[band]) {
            fillBand(outlines[outline], chart, band, masks);
        }
        for (const PageBits& mask : masks) {
            paintable += addPage(index, mask);
        }
    }
    return paintable;
}

Int2 PageTable::texelNearest(const Chart& chart, Vec2 flat) const
{
    constexpr int reach = 3;
    const Vec2 point = chart.toTexels(flat);
    const Int2 own(glm::clamp(point, Vec2(0), Vec2(chart.texels - 1)));
    const auto isOnSurface = [&](Int2 texel) { return hasTexel(maskOf(chart.pageOf(texel)), texel); };
    if (isOnSurface(own)) {
        return own;
    }
    Int2 nearest = own;
    double least = std::numeric_limits<double>::max();
    for (int y = std::max(0, own.y - reach); y <= own.y + reach && y < chart.texels.y; ++y) {
        for (int x = std::max(0, own.x - reach); x <= own.x + reach && x < chart.texels.x; ++x) {
            if (const double distance = glm::distance(Vec2(x, y) + 0.5, point);
                distance < least && isOnSurface({x, y})) {
                least = distance;
                nearest = {x, y};
            }
        }
    }
    return nearest;
}

int PageTable::addPage(int chart, const PageBits& mask)
{
    if (mask == m_masks[0] || mask == m_masks[1]) {
        const bool isFull = mask[0] != 0;
        m_pages.push_back({chart, isFull ? 1 : 0});
        return isFull ? pageSize * pageSize : 0;
    }
    m_pages.push_back({chart, static_cast<int>(m_masks.size())});
    m_masks.push_back(mask);
    return countTexels(mask);
}

} // namespace playbench::splat
