#include "core/splat/paint/stencil.h"

#include "core/base/wide_loops.h"

namespace playbench::splat {
namespace {

/// Rows are worked out in groups of this many, which compilers turn into vector instructions.
constexpr int rowGroup = 8;

constexpr auto columnsBeforeTable = [] {
    std::array<std::uint64_t, pageSize + 1> table{};
    for (int column = 0; column <= pageSize; ++column) {
        table[column] = columnsBefore(column);
    }
    return table;
}();

/// An ellipse in texels, in the form that gives a row's span with one square root.
struct RowEllipse {
    Vec2 centre;
    Vec2 reach;    ///< Half the size of its bounding box.
    double lean;   ///< How far the middle of the span moves from one row to the next.
    double aspect; ///< The span's half width for each unit of sqrt(reach.y^2 - dy^2).

    RowEllipse(const Chart& chart, const Ellipse& ellipse) : centre(chart.toTexels(ellipse.centre))
    {
        const Vec2 a = ellipse.axis * ellipse.halfLength * chart.texelScale;
        const Vec2 b = perpendicular(ellipse.axis) * ellipse.halfWidth * chart.texelScale;
        const Vec2 squared = (a * a) + (b * b);
        const double inverse = 1 / squared.y;
        reach = {std::sqrt(squared.x), std::sqrt(squared.y)};
        lean = ((a.x * a.y) + (b.x * b.y)) * inverse;
        aspect = cross(a, b) * inverse;
    }
};

/// The texels of a chart whose centres are inside some bounds: `low` is the first, `high` is one past the last.
struct TexelRange {
    Int2 low;
    Int2 high;

    TexelRange(const Chart& chart, const Bounds2& bounds)
        : low(glm::clamp(bounds.low + 0.5, Vec2(0), Vec2(chart.texels))),
          high(glm::clamp(bounds.high + 0.5, Vec2(0), Vec2(chart.texels)))
    {
    }

    [[nodiscard]] bool isEmpty() const { return low.x >= high.x || low.y >= high.y; }
};

HalfPlane inTexels(const HalfPlane& side, const Chart& chart)
{
    const Vec2 normal = side.normal / chart.texelScale;
    return {normal, side.offset + glm::dot(normal, chart.texelShift)};
}

Bounds2 boundsInside(const Bounds2& box, std::span<const HalfPlane> sides)
{
    using Outline = std::array<Vec2, 2 * (4 + Stencil::mostSides)>;
    Outline corners{box.low, Vec2(box.high.x, box.low.y), box.high, Vec2(box.low.x, box.high.y)};
    std::size_t count = 4;
    for (const HalfPlane& side : sides) {
        Outline kept;
        std::size_t keptCount = 0;
        for (std::size_t i = 0; i < count && keptCount + 2 <= kept.size(); ++i) {
            const Segment2 edge{corners[i], corners[i + 1 == count ? 0 : i + 1]};
            if (const auto part = side.clip(edge)) {
                kept[keptCount++] = part->from;
                if (part->to != edge.to) {
                    kept[keptCount++] = part->to;
                }
            }
        }
        std::copy_n(kept.begin(), keptCount, corners.begin());
        count = keptCount;
    }
    return Bounds2::of(std::span(corners).first(count));
}

} // namespace

/// Some rows within one band of pages. Row `top + i` covers the columns from `first[i]` to before `end[i]`.
struct Stencil::Spans {
    int top;
    int count;
    std::array<int, pageSize + rowGroup> first;
    std::array<int, pageSize + rowGroup> end;

    Spans(const RowEllipse& ellipse, int topRow, int endRow)
        : top(topRow), count(std::min(endRow - topRow, pageSize - (topRow % pageSize)))
    {
        // Columns count from the left of the ellipse: small enough for floats, and positive so that casts round down.
        const int origin = static_cast<int>(ellipse.centre.x - ellipse.reach.x) - 2;
        const auto middle = static_cast<float>(ellipse.centre.x - origin + 0.5);
        const auto firstDy = static_cast<float>(top + 0.5 - ellipse.centre.y);
        const auto squaredHeight = static_cast<float>(ellipse.reach.y * ellipse.reach.y);
        const auto height = static_cast<float>(ellipse.reach.y);
        const auto lean = static_cast<float>(ellipse.lean);
        const auto aspect = static_cast<float>(ellipse.aspect);
        for (int group = 0; group < count; group += rowGroup) {
            for (int lane = 0; lane < rowGroup; ++lane) {
                const float dy = std::min(firstDy + static_cast<float>(group + lane), height);
                const float half = aspect * std::sqrt(std::abs(squaredHeight - (dy * dy)));
                const float x = middle + (lean * dy);
                first[group + lane] = origin + static_cast<int>(x - half);
                end[group + lane] = origin + static_cast<int>(x + half);
            }
        }
    }

    void keepInside(const HalfPlane& side, int width)
    {
        constexpr double level = 1e-18;
        const bool isLevel = std::abs(side.normal.x) < level;
        const double inverse = isLevel ? 0 : 1 / side.normal.x;
        for (int i = 0; i < count; ++i) {
            const double rest = side.offset - (side.normal.y * (top + i + 0.5));
            const int column = static_cast<int>(std::clamp((rest * inverse) + 0.5, 0.0, static_cast<double>(width)));
            if (isLevel) {
                end[i] = rest > 0 ? 0 : end[i];
            } else if (side.normal.x > 0) {
                first[i] = std::max(first[i], column);
            } else {
                end[i] = std::min(end[i], column);
            }
        }
    }
};

Stencil::Stencil(int pageCount) : m_cutoutOfPage(pageCount, uncovered) {}

Stencil::Stencil(const PageTable& pages) : Stencil(pages.size())
{
    for (int page = 0; page < pages.size(); ++page) {
        m_cutoutOfPage[page] = pages.isEmpty(page) ? offSurface : uncovered;
    }
}

PageBits& Stencil::bitsOf(int page)
{
    int& cutout = m_cutoutOfPage[page];
    if (cutout == uncovered) {
        cutout = static_cast<int>(m_cutouts.size());
        m_cutouts.emplace_back().page = page;
    }
    return m_cutouts[cutout].bits;
}

void Stencil::fill(const Chart& chart, const Spans& spans, int left, int right)
{
    for (int column = left / pageSize; column * pageSize < right; ++column) {
        const int page = chart.pageAt(column, spans.top / pageSize);
        if (m_cutoutOfPage[page] == offSurface) {
            continue;
        }
        std::uint64_t* rows = bitsOf(page).data() + (spans.top % pageSize);
        const int start = column * pageSize;
        for (int i = 0; i < spans.count; ++i) {
            const int first = std::min(std::max(spans.first[i] - start, 0), pageSize);
            const int end = std::min(std::max(spans.end[i] - start, 0), pageSize);
            rows[i] |= columnsBeforeTable[end] & ~columnsBeforeTable[first];
        }
    }
}

PLAYBENCH_WIDE_LOOPS void Stencil::add(const Chart& chart, const Ellipse& ellipse)
{
    const RowEllipse shape(chart, ellipse);
    const TexelRange range(chart, {shape.centre - shape.reach, shape.centre + shape.reach});
    for (int top = range.low.y; !range.isEmpty() && top < range.high.y;) {
        const Spans spans(shape, top, range.high.y);
        fill(chart, spans, range.low.x, range.high.x);
        top += spans.count;
    }
}

PLAYBENCH_WIDE_LOOPS std::size_t Stencil::add(const Chart& chart, const Ellipse& ellipse,
                                              std::span<const HalfPlane> sides)
{
    std::array<HalfPlane, mostSides> storage;
    std::ranges::transform(sides, storage.begin(), [&](const HalfPlane& side) { return inTexels(side, chart); });
    const auto limits = std::span(storage).first(sides.size());
    const RowEllipse shape(chart, ellipse);
    const Bounds2 box{glm::max(shape.centre - shape.reach, Vec2(0)),
                      glm::min(shape.centre + shape.reach, Vec2(chart.texels))};
    if (box.low.x > box.high.x || box.low.y > box.high.y) {
        return 0;
    }
    const TexelRange range(chart, boundsInside(box, limits));
    std::size_t words = 0;
    for (int top = range.low.y; !range.isEmpty() && top < range.high.y;) {
        Spans spans(shape, top, range.high.y);
        for (const HalfPlane& side : limits) {
            spans.keepInside(side, chart.texels.x);
        }
        const int left = std::max(range.low.x, std::ranges::min(std::span(spans.first).first(spans.count)));
        const int right = std::min(range.high.x, std::ranges::max(std::span(spans.end).first(spans.count)));
        fill(chart, spans, left, right);
        words += static_cast<std::size_t>(spans.count) * (1 + (std::max(0, right - left) / pageSize));
        top += spans.count;
    }
    return words;
}

void Stencil::transferTo(Ink& ink, int team)
{
    ink.paint(m_cutouts, team);
    clear();
}

void Stencil::eraseFrom(std::span<Cutout> others)
{
    for (Cutout& other : others) {
        const int own = m_cutoutOfPage[other.page];
        for (std::size_t row = 0; own >= 0 && row < pageSize; ++row) {
            other.bits[row] &= ~m_cutouts[own].bits[row];
        }
    }
    clear();
}

std::vector<Cutout> Stencil::take()
{
    std::vector<Cutout> cutouts = m_cutouts;
    clear();
    return cutouts;
}

void Stencil::clear()
{
    for (const Cutout& cutout : m_cutouts) {
        m_cutoutOfPage[cutout.page] = uncovered;
    }
    m_cutouts.clear();
}

} // namespace playbench::splat
