#include "core/splat/display/shading.h"

#include "core/base/wide_loops.h"

#include <bit>
#include <cstring>

namespace playbench::splat {
namespace {

/// Four sums of 16 bits, so that one addition serves all teams.
using Lanes = std::uint64_t;
constexpr unsigned laneBits = 16;

/// A rectangle of sums that shrinks as it is blurred.
class Sums {
public:
    /// `values` has room for `lengthFor(size)`.
    Sums(Int2 size, Lanes* values) : m_size(size), m_stride(size.x), m_values(values) {}

    [[nodiscard]] static std::size_t lengthFor(Int2 size)
    {
        return (static_cast<std::size_t>(size.x) * size.y) + group;
    }

    [[nodiscard]] Sums copiedTo(Lanes* values) const
    {
        std::copy_n(m_values, lengthFor(m_size), values);
        return {m_size, values};
    }

    [[nodiscard]] Lanes& at(int x, int y) { return m_values[(static_cast<std::size_t>(y) * m_stride) + x]; }

    /// Replaces each value with the sum of the square of that side which starts at it.
    template <int Side> void sumSquares()
    {
        m_size.x -= Side - 1;
        sumAlong<Side>(1);
        m_size.y -= Side - 1;
        sumAlong<Side>(m_stride);
    }

private:
    static constexpr std::size_t group = 8;

    /// All rows as one run, in groups that compilers turn into vector instructions. What is past a row's end is unused.
    template <int Side> void sumAlong(int step)
    {
        Lanes* const end = &at(m_size.x, m_size.y - 1);
        for (Lanes* first = m_values; first < end; first += group) {
            std::array<Lanes, group> sums{};
#pragma GCC unroll 8
            for (int i = 0; i < Side; ++i) {
#pragma GCC unroll 8
                for (std::size_t lane = 0; lane < group; ++lane) {
                    sums[lane] += first[lane + static_cast<std::size_t>(i * step)];
                }
            }
#pragma GCC unroll 8
            for (std::size_t lane = 0; lane < group; ++lane) {
                first[lane] = sums[lane];
            }
        }
    }

    Int2 m_size;
    int m_stride;
    Lanes* m_values;
};

/// A narrow blur places the edge, and a wide one gives the ink its depth and rounds its hollows.
class Blurs {
public:
    /// Uses up `texels`, and as much again at `spare`.
    Blurs(const Sums& texels, Lanes* spare) : m_narrow(texels.copiedTo(spare)), m_wide(texels)
    {
        m_narrow.sumSquares<2>();
        m_narrow.sumSquares<3>();
        m_narrow.sumSquares<2>();
        m_wide.sumSquares<shadingReach + 1>();
        m_wide.sumSquares<shadingReach + 1>();
    }

    [[nodiscard]] Lanes narrow(int x, int y) { return m_narrow.at(x + narrowInset, y + narrowInset); }
    [[nodiscard]] Lanes wide(int x, int y) { return m_wide.at(x, y); }

private:
    static constexpr int narrowInset = shadingReach - 2;

    Sums m_narrow;
    Sums m_wide;
};

void readTexels(const Ink& ink, const Chart& chart, const TexelRect& rect, Sums& teams, Sums& surface)
{
    const TexelRect inside = rect.within({Int2(0), chart.texels});
    for (int y = inside.low.y; y < inside.high.y; ++y) {
        for (int x = inside.low.x; x < inside.high.x;) {
            const int index = chart.pageAt(x / pageSize, y / pageSize);
            const std::uint64_t mask = ink.level().pages().maskOf(index)[y % pageSize];
            ByTeam<std::uint64_t> rows{};
            for (int team = 0; ink.page(index) != nullptr && team < teamCount; ++team) {
                rows[team] = ink.page(index)->planes[team][y % pageSize];
            }
            for (const int end = std::min(inside.high.x, ((x / pageSize) + 1) * pageSize); x < end; ++x) {
                const auto bit = [x](std::uint64_t row) { return (row >> (x % pageSize)) & 1U; };
                surface.at(x - rect.low.x, y - rect.low.y) = bit(mask);
                teams.at(x - rect.low.x, y - rect.low.y) = bit(rows[0]) | (bit(rows[1]) << laneBits) |
                                                           (bit(rows[2]) << (2 * laneBits)) |
                                                           (bit(rows[3]) << (3 * laneBits));
            }
        }
    }
}

/// Dividing by the blurred surface leaves hidden texels out of the mean, so ink does not fade towards a seam.
void shadePixel(Blurs& teams, Blurs& surface, int x, int y, std::uint8_t* pixel)
{
    const Lanes wide = teams.wide(x, y);
    if (wide == 0) {
        std::fill_n(pixel, teamCount, 0);
        return;
    }
    constexpr float usualNarrowShare = 0.78F;
    const Lanes narrow = teams.narrow(x, y);
    const auto narrowSurface = static_cast<float>(static_cast<int>(surface.narrow(x, y)));
    const float narrowShare = narrowSurface > 0 ? usualNarrowShare : 0;
    const float narrowScale = 255 * narrowShare / std::max(narrowSurface, 1.0F);
    const float wideScale = 255 * (1 - narrowShare) / static_cast<float>(static_cast<int>(surface.wide(x, y)));
    const auto narrowOfTeam = std::bit_cast<ByTeam<std::uint16_t>>(narrow);
    const auto wideOfTeam = std::bit_cast<ByTeam<std::uint16_t>>(wide);
    static_assert(std::endian::native == std::endian::little);
    ByTeam<int> shades;
    for (int team = 0; team < teamCount; ++team) {
        shades[team] = static_cast<int>((static_cast<float>(narrowOfTeam[team]) * narrowScale) +
                                        (static_cast<float>(wideOfTeam[team]) * wideScale) + 0.25F);
    }
    const auto bytes = static_cast<std::uint32_t>(shades[0] | (shades[1] << 8) | (shades[2] << 16) | (shades[3] << 24));
    std::memcpy(pixel, &bytes, teamCount);
}

bool hasInkNear(const Ink& ink, const Chart& chart, const TexelRect& rect)
{
    const TexelRect inside = rect.grown(shadingReach).within({Int2(0), chart.texels});
    for (int row = inside.low.y / pageSize; row * pageSize < inside.high.y; ++row) {
        for (int column = inside.low.x / pageSize; column * pageSize < inside.high.x; ++column) {
            if (ink.page(chart.pageAt(column, row)) != nullptr) {
                return true;
            }
        }
    }
    return false;
}

PLAYBENCH_WIDE_LOOPS void shadeTile(const Ink& ink, const Chart& chart, const TexelRect& rect, std::uint8_t* pixels,
                                    std::size_t rowBytes, std::vector<Lanes>& workspace)
{
    if (!hasInkNear(ink, chart, rect)) {
        for (int y = 0; y < rect.size().y; ++y) {
            std::fill_n(pixels + (y * rowBytes), rect.size().x * teamCount, 0);
        }
        return;
    }
    const TexelRect source = rect.grown(shadingReach);
    const std::size_t length = Sums::lengthFor(source.size());
    workspace.resize(4 * length);
    std::fill_n(workspace.begin(), 2 * length, 0);
    Sums teamTexels(source.size(), workspace.data());
    Sums surfaceTexels(source.size(), &workspace[length]);
    readTexels(ink, chart, source, teamTexels, surfaceTexels);
    Blurs teams(teamTexels, &workspace[2 * length]);
    Blurs surface(surfaceTexels, &workspace[3 * length]);
    for (int y = 0; y < rect.size().y; ++y) {
        for (int x = 0; x < rect.size().x; ++x) {
            shadePixel(teams, surface, x, y, pixels + (y * rowBytes) + (static_cast<std::size_t>(x) * teamCount));
        }
    }
}

} // namespace

void shadeInk(const Ink& ink, const Chart& chart, const TexelRect& rect, std::uint8_t* pixels, std::size_t rowBytes)
{
    // The sums of a tile fit in the cache.
    constexpr int largestTile = 96;
    const Int2 tiles = (rect.size() + (largestTile - 1)) / largestTile;
    std::vector<Lanes> workspace;
    for (int tile = 0; tile < tiles.x * tiles.y; ++tile) {
        const Int2 place(tile % tiles.x, tile / tiles.x);
        const Int2 low = rect.size() * place / tiles;
        const Int2 high = rect.size() * (place + 1) / tiles;
        shadeTile(ink, chart, {rect.low + low, rect.low + high},
                  pixels + (low.y * rowBytes) + (static_cast<std::size_t>(low.x) * teamCount), rowBytes, workspace);
    }
}

} // namespace playbench::splat
