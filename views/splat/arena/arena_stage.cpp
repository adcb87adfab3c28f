#include "views/splat/arena/arena_stage.h"

#include "core/formats/importers.h"
#include "core/splat/underfoot.h"
#include "views/common/key_pointer.h"
#include "views/common/theme.h"
#include "views/common/wheel_zoom.h"
#include "views/splat/teams.h"

#include <QApplication>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace playbench::splat {

namespace {

QStringList modelFilesIn(const QDropEvent& event)
{
    QStringList files;
    for (const QUrl& url : event.mimeData()->urls()) {
        const Importer* importer = findImporter(url.toLocalFile().toStdString());
        if (importer == nullptr || std::string_view(importer->kind) != Document::kind) {
            return {};
        }
        files.append(url.toLocalFile());
    }
    return files;
}

} // namespace

ArenaStage::ArenaStage(const BurstFocus& focus, Thrower& thrower)
    : m_playback(focus.playback()),
      m_thrower(thrower),
      m_scene(*this, m_playback),
      m_handles(m_playback, m_camera),
      m_walks(m_scene, focus),
      m_decals(m_scene, m_playback),
      m_frameTimer(m_scene)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumSize(240, 160);
    setAccessibleName(tr("Arena"));
    setAcceptDrops(true);
    new KeyPointer(this);
    setEditing(false);
    connect(&m_playback, &SplatPlayback::replaced, this, [this] {
        m_footPainter.emplace();
        showCamera();
    });
    connect(&m_playback, &SplatPlayback::moved, this, &ArenaStage::showAim);
    connect(&thrower, &Thrower::changed, this, &ArenaStage::showAim);
    connect(&m_handles, &Handles::changed, this, &ArenaStage::showGrips);
    connect(&m_scene.view(), &OffscreenScene::drawn, this, [this] { update(); });
    connect(&m_scene.view(), &OffscreenScene::failed, this,
            [this](const QString& reason) { m_traced.emplace(*this, m_scene, m_playback, m_camera, reason); });
}

void ArenaStage::setEditing(bool isEditing)
{
    m_isEditing = isEditing;
    setCursor(isEditing ? Qt::ArrowCursor : Qt::CrossCursor);
    m_scene.showHint(
        isEditing ? tr("Click to select · drag a round handle to move, a square to resize · Ctrl for fine steps")
                  : tr("Click to throw · drag to orbit · right-drag to pan · wheel to zoom · ← → step the seed"));
    showGrips();
    showAim();
}

void ArenaStage::showGrips()
{
    m_scene.showGrips(m_isEditing ? m_handles.forQml(size()) : QVariantList());
}

QString ArenaStage::inkUnder(const SurfacePoint& point)
{
    const Underfoot ink = underfoot(m_playback.present().ink(), m_footPainter->on(level()), point, m_footRadius);
    return tr("Underfoot: %1").arg(ink.team ? scoreText(*ink.team, ink.shares[*ink.team]) : tr("bare"));
}

void ArenaStage::dragEnterEvent(QDragEnterEvent* event)
{
    // Anything else is for the window to open.
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!modelFilesIn(*event).isEmpty());
}

void ArenaStage::dropEvent(QDropEvent* event)
{
    const auto hit = pick(event->position());
    const auto point = hit ? hit : pointInView();
    Q_EMIT modelsDropped(modelFilesIn(*event), point ? point->position : Vec3(0));
    event->setDropAction(Qt::CopyAction);
    event->accept();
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
    showGrips();
    showAim();
}

void ArenaStage::showAim()
{
    std::optional<Bomb> bomb;
    const auto hit = m_pointer && !m_isDragging ? pick(*m_pointer) : std::nullopt;
    if (hit && !m_isEditing && m_showsAim) {
        bomb = m_thrower.next();
        bomb->at = hit->position;
    }
    m_scene.showAim(bomb);
    m_scene.showUnderfoot(hit ? inkUnder(*hit) : QString());
}

void ArenaStage::paintEvent(QPaintEvent* /*event*/)
{
    // On the screen the next frame will follow, but a grab gets only this one.
    QPoint offset;
    const QPaintDevice* target = redirected(&offset);
    target != nullptr && target->devType() == QInternal::Pixmap ? m_scene.view().finish() : m_scene.view().refresh();

    QPainter painter(this);
    painter.fillRect(rect(), theme().stage);
    if (m_traced) {
        m_traced->paint(painter);
    } else if (const QImage& picture = m_scene.view().picture();
               !picture.isNull() && m_scene.shown("plates").isValid()) {
        painter.drawImage(rect(), picture);
    } else {
        painter.setPen(theme().mutedText);
        painter.drawText(rect(), Qt::AlignCenter, tr("Starting the 3D view…"));
    }
}

void ArenaStage::resizeEvent(QResizeEvent* /*event*/)
{
    showCamera();
}

void ArenaStage::mousePressEvent(QMouseEvent* event)
{
    m_dragFrom = event->position();
    m_isDragging = false;
    if (const auto grip =
            m_isEditing && event->buttons() == Qt::LeftButton ? m_handles.gripAt(m_dragFrom, size()) : std::nullopt) {
        m_showsWholeArena = false;
        m_handles.beginDrag(*grip, m_dragFrom, size());
    }
}

void ArenaStage::mouseMoveEvent(QMouseEvent* event)
{
    m_pointer = event->position();
    m_showsAim = true;
    const QPointF drag = *m_pointer - m_dragFrom;
    m_isDragging = event->buttons() != Qt::NoButton &&
                   (m_isDragging || drag.manhattanLength() >= QApplication::startDragDistance());
    if (!m_isDragging) {
        showAim();
        if (m_isEditing) {
            setCursor(m_handles.gripAt(*m_pointer, size()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
        }
        return;
    }
    if (m_handles.isDragging()) {
        m_handles.drag(*m_pointer, size(), !event->modifiers().testFlag(Qt::ControlModifier));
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
    if (m_handles.isDragging()) {
        m_handles.endDrag();
    } else if (isClick && m_isEditing) {
        m_playback.document().select(m_handles.pathAt(event->position(), size()));
    } else if (const auto hit = isClick ? pick(event->position()) : std::nullopt) {
        m_thrower.throwAt(*hit);
    }
    // The ring would hide the new stain; it comes back when the pointer moves.
    m_showsAim = false;
    showAim();
}

void ArenaStage::wheelEvent(QWheelEvent* event)
{
    const auto hit = pick(event->position());
    m_camera.zoom(1 / zoomFactor(*event), hit ? hit->position : m_camera.target());
    m_showsWholeArena = false;
    showCamera();
}

void ArenaStage::leaveEvent(QEvent* /*event*/)
{
    m_pointer.reset();
    showAim();
}

} // namespace playbench::splat
