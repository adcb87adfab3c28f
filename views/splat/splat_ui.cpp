#include "views/splat/splat_ui.h"

#include "views/splat/pictures.h"
#include "views/splat/splat_view.h"

namespace playbench::splat {
namespace {

QImage splatThumbnail(const Outcome& outcome, QSize size)
{
    const Ink& ink = static_cast<const SplatRun&>(outcome.finished()).ink();
    OrbitCamera camera;
    camera.frame(ink.level().bounds(), size);
    camera.zoom(0.66, camera.target());
    return arenaPictures({&ink, 1}, camera, size).front();
}

} // namespace

LabUi ui()
{
    return {.kind = Document::kind,
            .icon = "droplet-fill",
            .question = [] { return SplatView::tr("What does this ink bomb paint, and is that fair?"); },
            .firstSteps =
                [] {
                    return SplatView::tr("Click the floor to throw a bomb, and drag to look around.\n"
                                         "The Left and Right keys try other seeds for the same bomb.\n"
                                         "Drop a glTF, OBJ or FBX model here to paint your own level.");
                },
            .createView = [](OpenDocument& document, Commands& commands) -> std::unique_ptr<LabView> {
                return std::make_unique<SplatView>(document, commands);
            },
            .thumbnail = splatThumbnail};
}

} // namespace playbench::splat
