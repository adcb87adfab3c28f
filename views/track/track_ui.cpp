#include "views/track/track_ui.h"

#include "core/track/track_lab.h"
#include "views/track/sky.h"
#include "views/track/track_view.h"

namespace playbench::track {
namespace {

QImage trackThumbnail(const Outcome& outcome, QSize size)
{
    const auto constellation = constellationOf(outcome.finished());
    const Track& track = constellation->track;
    const double time = (track.startTime() + track.endTime()) / 2;
    constexpr double unitsAcross = 17;
    const double scale = size.width() / unitsAcross;
    QRectF view({}, QSizeF(size) / scale);
    view.moveCenter(followingCamera(track, time));

    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStarField(painter, picture.rect(), view.center() * scale);
    painter.scale(scale, -scale);
    painter.translate(-view.bottomLeft());
    paintConstellation(painter, *constellation, view, time);
    paintSatellite(painter, track, time);
    return picture;
}

} // namespace

LabUi ui()
{
    return {.kind = Document::kind,
            .icon = "stars",
            .question = [] { return TrackView::tr("Is this rhythm track readable and fun?"); },
            .firstSteps =
                [] {
                    return TrackView::tr("Press Space to watch and hear the track, or P to play it yourself.\n"
                                         "Click a star to change it, or roll another seed in the inspector.\n"
                                         "Drop a song or a MIDI file on the window to chart that.");
                },
            .createView = [](OpenDocument& document, Commands& commands) -> std::unique_ptr<LabView> {
                return std::make_unique<TrackView>(document, commands);
            },
            .thumbnail = trackThumbnail};
}

} // namespace playbench::track
