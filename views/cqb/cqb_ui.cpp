#include "views/cqb/cqb_ui.h"

#include "views/common/theme.h"
#include "views/cqb/action_art.h"
#include "views/cqb/cqb_view.h"
#include "views/cqb/plan_art.h"

namespace playbench::cqb {
namespace {

/// Well into the first look through a door.
double tellingMoment(const Simulation& finished)
{
    constexpr double intoTheCheck = 0.85;
    for (const Event& event : finished.events()) {
        if (event.type == EventType::Open) {
            return toSeconds(event.tick) + intoTheCheck;
        }
    }
    return 0;
}

QImage cqbThumbnail(const Outcome& outcome, QSize size)
{
    Seeker seeker(outcome.recording);
    const auto& finished = static_cast<const Simulation&>(outcome.finished());
    const auto& moment = static_cast<const Simulation&>(seeker.seek(tellingMoment(finished)));
    const QRectF bounds = boundsOf(*moment.sharedPlan());
    // Most of the outer wall is cropped.
    const QSizeF shown = (bounds.size() - QSizeF(1.5 * tileSize, 1.5 * tileSize)).expandedTo({tileSize, tileSize});
    const double scale = std::min(size.width() / shown.width(), size.height() / shown.height());

    QImage picture(size, QImage::Format_ARGB32_Premultiplied);
    picture.fill(theme().stage);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(picture.rect()).center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    paintPlan(painter, moment, bounds, true);
    paintCones(painter, moment);
    paintWays(painter, moment);
    paintActors(painter, moment);
    return picture;
}

} // namespace

LabUi ui()
{
    return {.kind = Document::kind,
            .icon = "door-open-fill",
            .question = [] { return CqbView::tr("Why did my squad stop at that door?"); },
            .firstSteps =
                [] {
                    return CqbView::tr("Press Space to watch the squad, or click a door to give it an order.\n"
                                       "Draw rooms, doors and people with the tools on the left.\n"
                                       "Drop a Tiled map on the window to clear your own building.");
                },
            .createView = [](OpenDocument& document, Commands& commands) -> std::unique_ptr<LabView> {
                return std::make_unique<CqbView>(document, commands);
            },
            .thumbnail = cqbThumbnail};
}

} // namespace playbench::cqb
