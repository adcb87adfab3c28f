#pragma once

#include "core/splat/paint/ink.h"

namespace playbench::splat {

/// The texels that one burst covers. Stamps overlap a great deal, so they gather here, one bit a texel, and the
/// ink is masked, replaced and counted once for each page rather than once for each stamp.
class Stencil {
public:
    static constexpr std::size_t mostSides = 5;

    explicit Stencil(int pageCount);
    /// Leaves out the pages that hold no surface, as many of a ragged chart's do.
    explicit Stencil(const PageTable& pages);

    /// Covers the texels whose centres are in the ellipse, which is in the chart's plane.
    void add(const Chart& chart, const Ellipse& ellipse);
    /// The same, but only inside all of `sides`. Returns how many words it wrote.
    std::size_t add(const Chart& chart, const Ellipse& ellipse, std::span<const HalfPlane> sides);

    /// These three use up what is covered, and leave the stencil empty.
    void transferTo(Ink& ink, int team);
    void eraseFrom(std::span<Cutout> others);
    [[nodiscard]] std::vector<Cutout> take();

private:
    struct Spans;

    void clear();
    PageBits& bitsOf(int page);
    void fill(const Chart& chart, const Spans& spans, int left, int right);

    static constexpr int uncovered = -1;
    static constexpr int offSurface = -2;

    std::vector<int> m_cutoutOfPage; ///< An index into `m_cutouts`, `uncovered` or `offSurface`.
    std::vector<Cutout> m_cutouts;
};

} // namespace playbench::splat
