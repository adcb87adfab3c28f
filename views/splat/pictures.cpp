#include "views/splat/pictures.h"

#include "core/splat/display/film.h"
#include "views/common/theme.h"
#include "views/splat/teams.h"

namespace playbench::splat {
namespace {

QRgb shaded(QRgb colour, double light, double alpha = 1)
{
    const auto channel = [light](int value) { return std::min(255, static_cast<int>(value * light)); };
    return qRgba(channel(qRed(colour)), channel(qGreen(colour)), channel(qBlue(colour)), static_cast<int>(255 * alpha));
}

} // namespace

QRgb colourAt(const Facet& facet, std::optional<int> team)
{
    const double sunlight = std::max(0.0, glm::dot(facet.normal, Vec3(0.26, 0.84, 0.476)));
    const double light = team ? 0.7 + (0.33 * sunlight) : (0.5 + (0.53 * sunlight)) * (facet.object == 0 ? 0.74 : 1.08);
    return shaded((team ? teamColour(*team) : surfaceColour()).rgb(), light);
}

QImage stainPicture(const Ink& ink, const QColor& colour, bool hasRim)
{
    const Chart& floor = ink.level().charts().front();
    QImage picture(floor.texels.x, floor.texels.y, QImage::Format_ARGB32);
    shadeInk(ink, floor, {Int2(0), floor.texels}, picture.bits(), picture.bytesPerLine());
    const QRgb rgb = colour.rgb();
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(picture.bits()), picture.sizeInBytes() / sizeof(QRgb))) {
        const Film film = pixel == 0 ? Film() : filmOf(reinterpret_cast<const std::uint8_t*>(&pixel), hasRim);
        pixel = shaded(rgb, film.brightness, film.amount);
    }
    return picture.mirrored();
}

std::vector<QImage> arenaPictures(std::span<const Ink> inks, const OrbitCamera& camera, QSize size)
{
    // Four rays a pixel smooth the edges.
    const QSize fine = size * 2;
    const Level& level = inks.front().level();
    std::vector<QImage> pictures(inks.size(), QImage(fine, QImage::Format_RGB32));
    for (int y = 0; y < fine.height(); ++y) {
        for (int x = 0; x < fine.width(); ++x) {
            const auto hit = camera.pick(level, QPointF(x, y), fine);
            const Spot spot = hit ? level.spotOf(*hit) : Spot();
            for (std::size_t i = 0; i < inks.size(); ++i) {
                pictures[i].setPixel(
                    x, y, hit ? colourAt(level.facets()[hit->facet], inks[i].teamAt(spot)) : theme().stage.rgb());
            }
        }
    }
    for (QImage& picture : pictures) {
        picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    return pictures;
}

} // namespace playbench::splat
