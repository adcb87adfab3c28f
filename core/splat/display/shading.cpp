#include "core/splat/display/shading.h"

#include "core/base/wide_loops.h"

namespace playbench::splat {
namespace {

/// Four sums of 16 bits, so that one addition serves all teams.
using Lanes = std::uint64_t;
constexpr unsigned laneBits = 16;

/// A rectangle of sums that shrinks as it is blurred.
class Sums {
public:
    explicit Sums(Int2 size) : m_size(size), m_stride(size.x), m_values(static_cast<std::size_t>(size.x) * size.y) {}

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
    template <int Side> void sumAlong(int step)
    {
        for (int y = 0; y < m_size.y; ++y) {
            Lanes* row = &at(0, y);
            for (int x = 0; x < m_size.x; ++x) {
                Lanes sum = 0;
#pragma GCC unroll 8
                for (int i = 0; i < Side; ++i) {
                    sum += row[x + (i * step)];
                }
                row[x] = sum;
            }
        }
    }

    Int2 m_size;
    int m_stride;
    std::vector<Lanes> m_values;
};

/// A narrow blur places the edge, and a wide one gives the ink its depth and rounds its hollows.
class Blurs {
public:
    explicit Blurs(const Sums& texels) : m_narrow(texels), m_wide(texels)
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
    for (unsigned team = 0; team < teamCount; ++team) {
        const auto lane = [team](Lanes sums) {
            return static_cast<float>(static_cast<std::uint16_t>(sums >> (team * laneBits)));
        };
        pixel[team] = static_cast<std::uint8_t>((lane(narrow) * narrowScale) + (lane(wide) * wideScale) + 0.25F);
    }
}

} // namespace

PLAYBENCH_WIDE_LOOPS void shadeInk(const Ink& ink, const Chart& chart, const TexelRect& rect, std::uint8_t* pixels,
                                   std::size_t rowBytes)
{
    const TexelRect source = rect.grown(shadingReach);
    Sums teamTexels(source.size());
    Sums surfaceTexels(source.size());
    readTexels(ink, chart, source, teamTexels, surfaceTexels);
    Blurs teams(teamTexels);
    Blurs surface(surfaceTexels);
    for (int y = 0; y < rect.size().y; ++y) {
        for (int x = 0; x < rect.size().x; ++x) {
            shadePixel(teams, surface, x, y, pixels + (y * rowBytes) + (static_cast<std::size_t>(x) * teamCount));
        }
    }
}

} // namespace playbench::splat
