#include "views/splat/splat_ui.h"

#include "views/common/theme.h"
#include "views/splat/orbit_camera.h"
#include "views/splat/splat_view.h"
#include "views/splat/teams.h"

namespace playbench::splat {
namespace {

QRgb colourAt(const Ink& ink, const SurfacePoint& point)
{
    const auto team = ink.teamAt(ink.level().spotOf(point));
    const Facet& facet = ink.level().facets()[point.facet];
    const double sunlight = std::max(0.0, glm::dot(facet.normal, Vec3(0.26, 0.84, 0.476)));
    const double light = team ? 0.7 + (0.33 * sunlight) : (0.5 + (0.53 * sunlight)) * (facet.object == 0 ? 0.74 : 1.08);
    return (team ? teamColour(*team) : surfaceColour()).darker(static_cast<int>(100 / light)).rgb();
}

/// Casts a ray for each pixel, as the start page's threads have no GPU to draw with.
QImage splatThumbnail(const Outcome& outcome, QSize size)
{
    const Ink& ink = static_cast<const SplatRun&>(outcome.finished()).ink();
    QImage picture(size * 2, QImage::Format_RGB32);
    OrbitCamera camera;
    camera.frame(ink.level().bounds(), picture.size());
    camera.zoom(0.66, camera.target());
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const auto hit = camera.pick(ink.level(), QPointF(x, y), picture.size());
            picture.setPixel(x, y, hit ? colourAt(ink, *hit) : theme().stage.rgb());
        }
    }
    return picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

LabUi ui()
{
    return {.kind = Document::kind,
            .icon = "droplet-fill",
            .question = [] { return SplatView::tr("What does this ink bomb paint, and is that fair?"); },
            .createView = [](OpenDocument& document, Commands& commands) -> std::unique_ptr<LabView> {
                return std::make_unique<SplatView>(document, commands);
            },
            .thumbnail = splatThumbnail};
}

} // namespace playbench::splat
