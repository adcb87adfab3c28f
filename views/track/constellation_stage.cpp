#include "views/track/constellation_stage.h"

#include "core/track/satellite.h"
#include "views/common/theme.h"
#include "views/track/score_overlay.h"
#include "views/track/sky.h"
#include "views/track/star_art.h"

#include <QAction>
#include <QKeyEvent>
#include <QtMath>

namespace playbench::track {
namespace {

constexpr double playingScale = 36;

} // namespace

ConstellationStage::ConstellationStage(TrackSession& session, QAction& follow)
    : Canvas({.isYUp = true, .leastScale = 1, .mostScale = 240}),
      m_session(session),
      m_playback(session.playback),
      m_follow(follow)
{
    const TrackPlayback& playback = m_playback;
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
        if (const auto star = m_playback.selectedStar();
            star && !visibleWorld().contains(toPoint(m_playback.track().stars()[*star].centre))) {
            m_follow.setChecked(false);
            lookAt(toPoint(m_playback.track().stars()[*star].centre));
        }
    });
}

void ConstellationStage::moveCamera()
{
    holdSelectionStill();
    if (m_follow.isChecked()) {
        lookAt(followingCamera(m_playback.track(), m_playback.time()));
    }
    update();
}

/// The layout may make room for an edit by moving earlier stars, and with them the edited one.
void ConstellationStage::holdSelectionStill()
{
    const auto star = m_playback.selectedStar();
    const auto before = std::exchange(
        m_held, star ? std::optional(std::pair(*star, m_playback.track().stars()[*star].centre)) : std::nullopt);
    if (before && m_held && before->first == m_held->first && before->second != m_held->second) {
        lookAt(centre() + toPoint(m_held->second - before->second));
    }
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
    paintConstellation(painter, m_playback.constellation(), visibleWorld(), m_playback.time(),
                       m_playback.selectedStars().value_or(StarRange()));
    paintSatellite(painter, m_playback.track(), m_playback.time());
}

QString ConstellationStage::hint() const
{
    if (m_session.playtest.mode() == Playtest::Mode::Tapping) {
        return tr("Tap F or J; keep it down for a black hole. Space ends, and writes the rhythm.");
    }
    if (m_playback.playhead().isPlaying()) {
        const bool isKnown =
            m_session.playtest.mode() == Playtest::Mode::Autoplay || m_session.playtest.results().errors.size() > 3;
        return isKnown ? QString() : tr("Press F or J as the satellite reaches a marker.");
    }
    return m_playback.selectedStar()
               ? tr("Shift-click selects a run. Drag the marker to pin the sweep. Right-click for more.")
               : tr("Space plays and P playtests. Drag to pan, scroll to zoom, click a star to edit it.");
}

void ConstellationStage::paintOverlay(QPainter& painter)
{
    if (m_session.playtest.mode() != Playtest::Mode::Off) {
        paintPlaytest(painter, rect(), m_session.playtest, m_playback);
    }
    if (m_session.sound.isSilent()) {
        painter.setPen(theme().warning);
        painter.drawText(rect().adjusted(12, 12, 0, 0), tr("No sound device, so it plays silently."));
    }
    if (const QString text = hint(); !text.isEmpty()) {
        paintHint(painter, text);
    }
}

std::optional<std::size_t> ConstellationStage::starNear(QPointF world) const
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
    return picked;
}

bool ConstellationStage::isOnSelectedMarker(QPointF world) const
{
    constexpr double markerReach = 0.25;
    const auto stars = m_playback.selectedStars();
    return stars && stars->size() == 1 &&
           QLineF(world, toPoint(m_playback.track().stars()[stars->first].pointAt(1))).length() < markerReach;
}

bool ConstellationStage::pressed(QPointF world, Qt::KeyboardModifiers modifiers)
{
    m_extendsSelection = modifiers.testFlag(Qt::ShiftModifier);
    if (!isOnSelectedMarker(world)) {
        return false;
    }
    m_follow.setChecked(false);
    m_draggedEntryAngle = m_playback.track().stars()[*m_playback.selectedStar()].entryAngle;
    m_session.document.beginGesture();
    return true;
}

void ConstellationStage::dragged(QPointF world)
{
    const QPointF way = world - toPoint(m_playback.track().stars()[m_playback.starsInFocus().first].centre);
    constexpr int middleSweep = (shortestSweep + longestSweep) / 2;
    const double sweep =
        middleSweep +
        std::remainder(qRadiansToDegrees(std::atan2(way.y(), way.x())) - m_draggedEntryAngle - middleSweep, 360);
    m_session.editor.change(tr("Change Sweep"),
                            {.sweep = std::clamp(qRound(sweep / sweepStep) * sweepStep, shortestSweep, longestSweep)});
}

void ConstellationStage::released(QPointF /*world*/)
{
    m_session.document.endGesture();
}

void ConstellationStage::clicked(QPointF world)
{
    if (const auto star = starNear(world)) {
        m_extendsSelection ? m_playback.extendSelectionTo(*star) : m_playback.selectStar(*star);
    } else if (!m_extendsSelection) {
        m_session.document.select({});
    }
}

void ConstellationStage::hovered(QPointF world)
{
    setCursor(isOnSelectedMarker(world) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void ConstellationStage::menuRequested(QPointF world, QPoint global)
{
    if (const auto star = starNear(world)) {
        m_playback.includeInSelection(*star);
        Q_EMIT starMenuRequested(global);
    }
}

void ConstellationStage::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        m_playback.playhead().pause();
    } else {
        isTheButton(*event) ? m_session.playtest.useButton(*event) : Canvas::keyPressEvent(event);
    }
}

void ConstellationStage::keyReleaseEvent(QKeyEvent* event)
{
    isTheButton(*event) ? m_session.playtest.useButton(*event) : Canvas::keyReleaseEvent(event);
}

void ConstellationStage::wheelEvent(QWheelEvent* event)
{
    Canvas::wheelEvent(event);
    moveCamera();
}

} // namespace playbench::track
