#pragma once

#include "core/splat/level/chart.h"
#include "core/splat/level/facets.h"

namespace playbench::splat {

/// Hidden faces count, so that a refusal need not wait for the slow search for them.
[[nodiscard]] Status checkTexelCount(const std::vector<Triangle>& triangles, const Scenery& scenery);

/// The pages of all charts, and which of their texels lie on exposed surface.
class PageTable {
public:
    /// Gives each chart its texel grid, its pages and its texel weight.
    [[nodiscard]] static Result<PageTable> layOut(std::vector<Chart>& charts, const std::vector<Facet>& facets,
                                                  int texelsPerMetre);

    [[nodiscard]] int size() const { return static_cast<int>(m_pages.size()); }
    [[nodiscard]] int chartOf(int page) const { return m_pages[page].chart; }
    [[nodiscard]] const PageBits& maskOf(int page) const { return m_masks[m_pages[page].mask]; }
    [[nodiscard]] bool isEmpty(int page) const { return m_pages[page].mask == 0; }
    /// The texel that stands for a point of the chart. Beside an outline its own may have its centre off the surface.
    [[nodiscard]] Int2 texelNearest(const Chart& chart, Vec2 flat) const;
    /// The weight of every texel that scores.
    [[nodiscard]] std::int64_t totalWeight() const { return m_totalWeight; }

private:
    struct Entry {
        int chart = 0;
        int mask = 0;
    };

    PageTable();
    /// These two return how many texels are paintable.
    std::int64_t addPages(int index, Chart& chart, const std::vector<Facet>& facets);
    int addPage(int chart, const PageBits& mask);

    std::vector<Entry> m_pages;
    std::vector<PageBits> m_masks; ///< All empty pages share the first, and all full pages the second.
    std::int64_t m_totalWeight = 0;
};

} // namespace playbench::splat
