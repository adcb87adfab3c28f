#include "views/common/canvas.h"

#include "views/common/key_pointer.h"
#include "views/common/theme.h"
#include "views/common/wheel_zoom.h"

#include <QApplication>
#include <QPainter>

namespace playbench {

Canvas::Canvas(Settings settings) : m_settings(settings)
{
    setMinimumSize(240, 160);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    new KeyPointer(this, settings.cellSize > 0 ? KeyPointer::Step(std::bind_front(&Canvas::nextCell, this)) : nullptr);
}

QPointF Canvas::nextCell(QPointF screen, QPoint direction) const
{
    const QPointF cells = toWorld(screen + (QPointF(direction) * m_settings.cellSize * m_scale)) / m_settings.cellSize;
    return toScreen(QPointF(std::floor(cells.x()) + 0.5, std::floor(cells.y()) + 0.5) * m_settings.cellSize);
}

QTransform Canvas::transform() const
{
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_scale, m_settings.isYUp ? -m_scale : m_scale)
        .translate(-m_centre.x(), -m_centre.y());
}

void Canvas::lookAt(QPointF world)
{
    m_centre = world;
    m_fitted.reset();
    update();
}

void Canvas::setScale(double scale)
{
    m_scale = std::clamp(scale, m_settings.leastScale, m_settings.mostScale);
    m_fitted.reset();
    update();
}

void Canvas::fit(QRectF world)
{
    constexpr double margin = 0.92;
    lookAt(world.center());
    setScale(margin * std::min(width() / world.width(), height() / world.height()));
    m_fitted = world;
}

void Canvas::paintBackground(QPainter& painter)
{
    painter.fillRect(rect(), theme().stage);
}

void Canvas::paintHint(QPainter& painter, const QString& text) const
{
    constexpr int margin = 12;
    const QRect area =
        painter.boundingRect(rect().adjusted(margin, 0, -margin, -margin), Qt::AlignBottom | Qt::TextWordWrap, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(theme().stage, 0.9));
    painter.drawRoundedRect(area.adjusted(-6, -3, 6, 3), 4, 4);
    painter.setPen(theme().mutedText);
    painter.drawText(area, Qt::TextWordWrap, text);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBackground(painter);
    painter.save();
    painter.setTransform(transform());
    paintWorld(painter);
    painter.restore();
    paintOverlay(painter);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_fitted) {
        fit(*m_fitted);
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    const QPointF anchor = toWorld(event->position());
    setScale(m_scale * zoomFactor(*event));
    lookAt(m_centre + anchor - toWorld(event->position()));
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_drag != Drag::None) {
        return;
    }
    m_dragButton = event->button();
    m_lastPointer = event->position();
    const bool isTaken = m_dragButton == Qt::LeftButton && pressed(toWorld(m_lastPointer), event->modifiers());
    m_drag = isTaken ? Drag::ToolAtRest : Drag::Undecided;
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF pointer = event->position();
    if (m_drag != Drag::None && !event->buttons().testFlag(m_dragButton)) {
        // A menu or a dialog took the release.
        if (const Drag drag = std::exchange(m_drag, Drag::None); drag == Drag::Tool || drag == Drag::ToolAtRest) {
            released(toWorld(m_lastPointer));
        }
    }
    if (m_drag == Drag::Undecided && (pointer - m_lastPointer).manhattanLength() >= QApplication::startDragDistance()) {
        m_drag = Drag::Pan;
        Q_EMIT pannedByUser();
    }
    // A hand slips a little during a click, which must move nothing.
    constexpr double slipPixels = 3;
    if (m_drag == Drag::ToolAtRest && QLineF(pointer, m_lastPointer).length() > slipPixels) {
        m_drag = Drag::Tool;
    }
    if (m_drag == Drag::Pan) {
        lookAt(m_centre + toWorld(std::exchange(m_lastPointer, pointer)) - toWorld(pointer));
    } else if (m_drag == Drag::Tool) {
        m_lastPointer = pointer;
        dragged(toWorld(pointer));
    } else if (m_drag == Drag::None) {
        hovered(toWorld(pointer));
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != m_dragButton) {
        return;
    }
    const QPointF world = toWorld(event->position());
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Tool || drag == Drag::ToolAtRest) {
        released(drag == Drag::Tool ? world : toWorld(m_lastPointer));
    } else if (drag == Drag::Undecided && m_dragButton == Qt::LeftButton) {
        clicked(world);
    } else if (drag == Drag::Undecided && m_dragButton == Qt::RightButton) {
        menuRequested(world, event->globalPosition().toPoint());
    }
}

} // namespace playbench
