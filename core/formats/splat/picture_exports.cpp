#include "core/formats/exporter_list.h"
#include "core/formats/splat/png.h"
#include "core/splat/display/film.h"
#include "core/splat/display/palette.h"
#include "core/splat/display/unfolding.h"
#include "core/splat/splat_run.h"
#include "core/splat/study/open_floor.h"

#include <glm/ext/vector_double4.hpp>

namespace playbench::splat {
namespace {

using SpritePixel = glm::dvec4;

/// `pixelOf` gets a texel's film, and the slope of the ink towards the right and the top.
Status writeSheet(const Document& document, const std::function<SpritePixel(const Film&, Vec2)>& pixelOf,
                  const Sink& sink)
{
    const auto [columns, lines, cell] = document.sprites;
    // One size for all, so that sprites differ as much as stains do; and a clear margin.
    const double reach = widestReach(document, document.seed, columns * lines) * cell / (cell - 6);
    OpenFloor floor(document, cell);
    const Int2 size = Int2(columns, lines) * cell;
    std::vector<std::uint8_t> sheet(std::size_t{4} * size.x * size.y);
    const TexelRect shaded = TexelRect{Int2(0), Int2(cell)}.grown(1);
    const std::size_t rowBytes = static_cast<std::size_t>(shaded.size().x) * teamCount;
    std::vector<std::uint8_t> cover(rowBytes * shaded.size().y);
    const auto coverAt = [&](int x, int y) { return &cover[((y + 1) * rowBytes) + ((x + 1) * teamCount)]; };
    for (int sprite = 0; sprite < columns * lines; ++sprite) {
        shadeInk(floor.inkOf(document.seed + sprite, reach), floor.chart(), shaded, cover.data(), rowBytes);
        for (int texel = 0; texel < cell * cell; ++texel) {
            const int x = texel % cell;
            const int y = texel / cell;
            const Vec2 slope(*coverAt(x + 1, y) - *coverAt(x - 1, y), *coverAt(x, y + 1) - *coverAt(x, y - 1));
            const SpritePixel pixel = pixelOf(filmOf(coverAt(x, y), document.features.rim), slope / 255.0);
            const std::size_t row = (((sprite / columns) + 1) * cell) - 1 - y;
            std::uint8_t* bytes = &sheet[4 * ((row * size.x) + ((sprite % columns) * cell) + x)];
            for (int channel = 0; channel < 4; ++channel) {
                bytes[channel] = static_cast<std::uint8_t>(std::lround(255 * pixel[channel]));
            }
        }
    }
    return encodePng(size, sheet).map([&](const std::string& png) { sink(png); });
}

} // namespace

Status writeMasks(const Run& run, const Sink& sink)
{
    const Ink& ink = static_cast<const SplatRun&>(run).ink();
    const Unfolding unfolding(ink.level());
    if (static_cast<double>(unfolding.size().x) * unfolding.size().y > 0x1p29) {
        return failAt("texelsPerMetre", "at this density the picture has more than the limit of 2^29 pixels");
    }
    std::vector<std::uint8_t> palette{0, 0, 0, 0, bareColour[0], bareColour[1], bareColour[2], 255};
    for (const auto& [red, green, blue] : teamColours) {
        palette.insert(palette.end(), {red, green, blue, 255});
    }
    return encodePng(unfolding.size(), unfolding.picture(ink), palette).map([&](const std::string& png) { sink(png); });
}

Status writeSprites(const Run& run, const Sink& sink)
{
    const auto white = [](const Film& film, Vec2 /*slope*/) { return SpritePixel(Vec3(film.brightness), film.amount); };
    return writeSheet(static_cast<const SplatRun&>(run).document(), white, sink);
}

Status writeSpriteNormals(const Run& run, const Sink& sink)
{
    const auto normal = [](const Film& film, Vec2 slope) {
        return SpritePixel((glm::normalize(Vec3(slope * -1.3 * film.amount, 1)) + 1.0) / 2.0, 1);
    };
    return writeSheet(static_cast<const SplatRun&>(run).document(), normal, sink);
}

} // namespace playbench::splat
