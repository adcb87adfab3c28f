#include "views/track/constellation_stage.h"

#include "core/track/satellite.h"
#include "views/common/text.h"
#include "views/common/theme.h"
#include "views/track/sky.h"
#include "views/track/star_art.h"

#include <QAction>
#include <QKeyEvent>
#include <QLocale>

namespace playbench::track {
namespace {

constexpr double playingScale = 36;
constexpr int overlayMargin = 12;

bool isTheButton(const QKeyEvent& event)
{
    return (event.key() == Qt::Key_F || event.key() == Qt::Key_J) && !event.isAutoRepeat();
}

} // namespace

ConstellationStage::ConstellationStage(TrackPlayback& playback, QAction& follow)
    : Canvas({.isYUp = true, .leastScale = 1, .mostScale = 240}), m_playback(playback), m_follow(follow)
{
    setAccessibleName(tr("Constellation"));
    setScale(playingScale);
    moveCamera();
    connect(&playback, &TrackPlayback::changed, this, &ConstellationStage::moveCamera);
    connect(this, &Canvas::pannedByUser, &follow, [&follow] { follow.setChecked(false); });
    connect(&follow, &QAction::toggled, this, [this](bool isOn) {
        if (isOn) {
            setScale(scale() < playingScale / 3 ? playingScale : scale());
        }
        moveCamera();
    });
    connect(&playback.document().playhead(), &Playhead::jumped, this,
            [this] { bringIntoView(satelliteAt(m_playback.track(), m_playback.time()).position); });
    connect(&playback.document(), &OpenDocument::selectionChanged, this, [this] {
        if (const auto star = m_playback.selectedStar()) {
            bringIntoView(m_playback.track().stars()[*star].centre);
        }
    });
}

void ConstellationStage::moveCamera()
{
    if (m_follow.isChecked()) {
        lookAt(followingCamera(m_playback.track(), m_playback.time()));
    }
    update();
}

void ConstellationStage::bringIntoView(Vec2 point)
{
    if (!visibleWorld().contains(toPoint(point))) {
        lookAt(toPoint(point));
    }
}

void ConstellationStage::showWholeTrack()
{
    const StarGrid& grid = m_playback.constellation().grid;
    const double margin = radiusOf(Ring::Large);
    m_follow.setChecked(false);
    fit(QRectF(toPoint(grid.low() - margin), toPoint(grid.high() + margin)));
    bringIntoView(satelliteAt(m_playback.track(), m_playback.time()).position);
}

void ConstellationStage::paintBackground(QPainter& painter)
{
    paintStarField(painter, rect(), centre() * playingScale);
}

void ConstellationStage::paintWorld(QPainter& painter)
{
    paintConstellation(painter, m_playback.constellation(), visibleWorld(), m_playback.time());
    if (const auto selected = m_playback.selectedStar()) {
        const Star& star = m_playback.track().stars()[*selected];
        paintCircle(painter, toPoint(star.centre), star.radius() + 0.2,
                    QPen(theme().text, 1.5 / scale(), Qt::DashLine));
    }
    paintSatellite(painter, m_playback.track(), m_playback.time());
}

void ConstellationStage::paintOverlay(QPainter& painter)
{
    if (const auto& judge = m_playback.judge()) {
        paintScore(painter, *judge);
        return;
    }
    paintHint(painter, m_playback.document().playhead().isPlaying()
                           ? tr("Press F or J as the satellite reaches a marker.")
                           : tr("Space plays. Drag to pan, scroll to zoom, click a star."));
}

void ConstellationStage::paintScore(QPainter& painter, const Judge& judge) const
{
    const Score& score = judge.score();
    const QRect area = rect().adjusted(overlayMargin, overlayMargin, -overlayMargin, -overlayMargin);
    painter.setPen(score.fever ? theme().yellow : theme().text);
    painter.setFont(scaledFont(1.8, QFont::Bold));
    painter.drawText(area, Qt::AlignRight, QLocale().toString(static_cast<qlonglong>(score.points)));
    const QRect below = area.adjusted(0, painter.fontMetrics().height(), 0, 0);
    painter.setFont(font());
    const QString figures = tr("Combo %L1 · %L2%").arg(score.combo).arg(100 * score.accuracy(), 0, 'f', 1);
    painter.drawText(below, Qt::AlignRight, score.fever ? tr("Fever · %1").arg(figures) : figures);

    constexpr double shownSeconds = 0.6;
    if (const auto& latest = judge.latest()) {
        const std::array colours{theme().yellow, theme().success, theme().accent, theme().error};
        const QString grade = coreText(choiceOf(latest->grade).label);
        painter.setPen(withAlpha(colours[static_cast<std::size_t>(latest->grade)],
                                 2 * (1 - ((m_playback.time() - latest->time) / shownSeconds))));
        painter.setFont(scaledFont(1.8, QFont::Bold));
        painter.drawText(area, Qt::AlignHCenter,
                         latest->grade == Grade::Miss
                             ? grade
                             : tr("%1  %2 ms").arg(grade, QString::asprintf("%+.0f", latest->error * 1000)));
    }
}

void ConstellationStage::clicked(QPointF world)
{
    const Vec2 point(world.x(), world.y());
    const double slack = std::max(clearance / 2, 4 / scale());
    double nearest = std::numeric_limits<double>::infinity();
    std::optional<std::size_t> picked;
    const double reach = radiusOf(Ring::Large) + slack;
    m_playback.constellation().grid.forEachIn(point - reach, point + reach, [&](std::size_t index) {
        const Star& star = m_playback.track().stars()[index];
        const double away = distance(star.centre, point);
        if (away <= star.radius() + slack && away < nearest) {
            nearest = away;
            picked = index;
        }
        return true;
    });
    picked ? m_playback.selectStar(*picked) : m_playback.document().select({});
}

void ConstellationStage::keyPressEvent(QKeyEvent* event)
{
    isTheButton(*event) ? m_playback.press() : Canvas::keyPressEvent(event);
}

void ConstellationStage::keyReleaseEvent(QKeyEvent* event)
{
    isTheButton(*event) ? m_playback.release() : Canvas::keyReleaseEvent(event);
}

void ConstellationStage::wheelEvent(QWheelEvent* event)
{
    Canvas::wheelEvent(event);
    moveCamera();
}

} // namespace playbench::track
