#include "views/splat/arena_stage.h"

#include "views/common/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace playbench::splat {

ArenaStage::ArenaStage(const SplatPlayback& playback, Thrower& thrower)
    : m_playback(playback), m_thrower(thrower), m_scene(*this, playback)
{
    setClearColor(theme().stage);
    setMinimumSize(240, 160);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Arena"));
    m_scene.showHint(tr("Click to throw · drag to orbit · right-drag to pan · wheel to zoom · ← → step the seed"));
    connect(&playback, &SplatPlayback::replaced, this, &ArenaStage::showCamera);
    connect(&thrower, &Thrower::changed, this, &ArenaStage::showAim);
}

std::optional<SurfacePoint> ArenaStage::pointInView() const
{
    const auto hit = pick(rect().center());
    return hit ? hit : level().nearest(m_camera.target());
}

void ArenaStage::showWholeArena()
{
    m_showsWholeArena = true;
    showCamera();
}

void ArenaStage::showCamera()
{
    if (m_showsWholeArena) {
        m_camera.frame(level().bounds(), size());
    }
    m_scene.showCamera(m_camera);
    showAim();
}

void ArenaStage::showAim()
{
    std::optional<Bomb> bomb;
    if (const auto hit = m_pointer && !m_isDragging ? pick(*m_pointer) : std::nullopt) {
        bomb = m_thrower.next();
        bomb->at = hit->position;
    }
    m_scene.showAim(bomb);
}

void ArenaStage::showEvent(QShowEvent* event)
{
    m_scene.load();
    QQuickWidget::showEvent(event);
}

void ArenaStage::resizeEvent(QResizeEvent* event)
{
    showCamera();
    QQuickWidget::resizeEvent(event);
}

void ArenaStage::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    m_isDragging = false;
}

void ArenaStage::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    const QPointF drag = *m_pointer - m_dragFrom;
    m_isDragging = event->buttons() != Qt::NoButton &&
                   (m_isDragging || drag.manhattanLength() >= QApplication::startDragDistance());
    if (!m_isDragging) {
        showAim();
        return;
    }
    if (event->buttons() == Qt::LeftButton && !event->modifiers().testFlag(Qt::ShiftModifier)) {
        m_camera.orbit(drag);
    } else {
        m_camera.pan(drag, size());
    }
    m_dragFrom = *m_pointer;
    m_showsWholeArena = false;
    showCamera();
}

void ArenaStage::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = !std::exchange(m_isDragging, false) && event->button() == Qt::LeftButton;
    if (const auto hit = isClick ? pick(event->position()) : std::nullopt) {
        m_thrower.throwAt(*hit);
    }
    // The ring would hide the new stain; it comes back when the pointer moves.
    m_pointer.reset();
    showAim();
}

void ArenaStage::wheelEvent(QWheelEvent* event)
{
    constexpr double factorPerNotch = 0.85;
    const auto hit = pick(event->position());
    m_camera.zoom(std::pow(factorPerNotch, event->angleDelta().y() / 120.0), hit ? hit->position : m_camera.target());
    m_showsWholeArena = false;
    showCamera();
}

void ArenaStage::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    showAim();
}

} // namespace playbench::splat
