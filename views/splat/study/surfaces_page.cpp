#include "core/splat/display/unfolding.h"
#include "views/common/canvas.h"
#include "views/common/shown_refresh.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/splat/study/studies.h"
#include "views/splat/teams.h"

#include <QCoreApplication>
#include <QPainter>

namespace playbench::splat {
namespace {

/// The image of every surface at the playhead, laid out as in the PNG export.
class SurfacesPage : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(SurfacesPage)

public:
    explicit SurfacesPage(const BurstFocus& focus)
        : Canvas({.leastScale = 0.002, .mostScale = 32}), m_playback(focus.playback())
    {
        setObjectName("surfaces");
        setAccessibleName(tr("Unfolded surfaces"));
        connect(&m_playback, &SplatPlayback::replaced, this, [this] { m_steps.reset(); });
        whileShown(*this, [this] { refresh(); })
            ->on(&m_playback, &SplatPlayback::moved)
            ->on(&m_job, &LatestJob::busyChanged);
    }

protected:
    void paintWorld(QPainter& painter) override
    {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, scale() * m_sheet.stride < 1);
        painter.drawImage(QRect({}, m_sheet.picture.size() * m_sheet.stride), m_sheet.picture);
    }

    void paintOverlay(QPainter& painter) override
    {
        const Level& level = m_playback.finished().level();
        QString text =
            tr("%L1 charts · %L2 texels a metre").arg(level.charts().size()).arg(level.scenery().texelsPerMetre);
        if (m_sheet.stride > 1) {
            text += tr(", shown at 1/%1").arg(m_sheet.stride);
        }
        paintHint(painter, text + tr(" · wheel to zoom · drag to pan"));
    }

private:
    struct Sheet {
        QImage picture;
        int stride = 1;
    };

    static Sheet sheetOf(const Ink& ink)
    {
        constexpr int longestSide = 3000;
        const Unfolding unfolding(ink.level());
        const int stride = 1 + (std::max(unfolding.size().x, unfolding.size().y) / longestSide);
        const Int2 size = unfolding.sizeAt(stride);
        std::vector<std::uint8_t> indices = unfolding.picture(ink, stride);
        QImage picture(indices.data(), size.x, size.y, size.x, QImage::Format_Indexed8);
        QList<QRgb> palette{theme().stage.rgb(), theme().border.rgb()};
        for (int team = 0; team < teamCount; ++team) {
            palette.append(teamColour(team).rgb());
        }
        picture.setColorTable(palette);
        return {picture.convertToFormat(QImage::Format_RGB32), stride};
    }

    void refresh()
    {
        // A picture that is under way is finished, or quick bombs would cancel them all.
        const std::size_t steps = m_playback.present().stepsTaken();
        if (m_job.isBusy() || std::exchange(m_steps, steps) == steps) {
            return;
        }
        m_job.start([this, ink = m_playback.present().ink()](LatestJob::Control&) {
            return [this, sheet = sheetOf(ink)] {
                if (std::exchange(m_sheet, sheet).picture.size() != sheet.picture.size()) {
                    // With room for the hint below.
                    fit(QRectF(0, 0, sheet.picture.width() * sheet.stride,
                               1.06 * sheet.picture.height() * sheet.stride));
                }
                update();
            };
        });
    }

    const SplatPlayback& m_playback;
    Sheet m_sheet;
    std::optional<std::size_t> m_steps; ///< How many bursts the picture shows; none once the outcome has changed.
    LatestJob m_job{this};
};

} // namespace

QWidget* createSurfaces(const BurstFocus& focus)
{
    return new SurfacesPage(focus);
}

} // namespace playbench::splat
