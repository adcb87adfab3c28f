#include "views/common/key_pointer.h"

#include "views/common/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace playbench {
namespace {

constexpr int crossReach = 12;

/// Null for any other key than an arrow.
QPoint arrowDirection(int key)
{
    return {(key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0),
            (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0)};
}

} // namespace

KeyPointer::KeyPointer(QWidget* stage, Step step) : QWidget(stage), m_step(std::move(step))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(2 * crossReach, 2 * crossReach);
    hide();
    stage->setFocusPolicy(Qt::StrongFocus);
    stage->setAccessibleDescription(tr("Enter: show the pointer, then click · arrows: move it · Shift+arrows: drag · "
                                       "Ctrl+arrows: pan · + and −: zoom · Shift+F10: right-click · Esc: hide it"));
    stage->installEventFilter(this);
}

bool KeyPointer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto key = [event]() -> const QKeyEvent& { return *static_cast<QKeyEvent*>(event); };
    const auto reason = [event] { return static_cast<QFocusEvent*>(event)->reason(); };
    switch (event->type()) {
    case QEvent::ShortcutOverride:
        // While it shows, it outranks the lab's own use of these keys.
        if (!isHidden() && (!arrowDirection(key().key()).isNull() || key().key() == Qt::Key_Escape)) {
            event->accept();
            return true;
        }
        break;
    case QEvent::KeyPress:
        return parentWidget()->hasFocus() && takeKey(key());
    case QEvent::KeyRelease:
        if (key().key() == Qt::Key_Shift) {
            letGo();
        }
        break;
    case QEvent::FocusIn:
        showHelp(reason() == Qt::TabFocusReason || reason() == Qt::BacktabFocusReason);
        break;
    case QEvent::FocusOut:
        reason() == Qt::PopupFocusReason ? letGo() : disappear();
        break;
    case QEvent::MouseButtonPress:
        if (event->spontaneous()) {
            disappear();
        }
        break;
    default:
        break;
    }
    return false;
}

bool KeyPointer::takeKey(const QKeyEvent& key)
{
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (const QPoint direction = arrowDirection(key.key()); !direction.isNull()) {
        takeArrow(key, direction);
    } else if (isEnter && isHidden()) {
        appear();
    } else if (isEnter && key.modifiers().testFlag(Qt::ControlModifier)) {
        click(Qt::LeftButton, {});
        send(QEvent::MouseButtonDblClick, Qt::LeftButton, Qt::LeftButton, m_position);
        send(QEvent::MouseButtonRelease, Qt::LeftButton, {}, m_position);
    } else if (isEnter) {
        click(Qt::LeftButton, key.modifiers() & Qt::ShiftModifier);
    } else if (key.key() == Qt::Key_Menu || key.keyCombination() == (Qt::SHIFT | Qt::Key_F10)) {
        appear();
        click(Qt::RightButton, {});
    } else if (key.key() == Qt::Key_Plus || key.key() == Qt::Key_Equal || key.key() == Qt::Key_Minus) {
        zoom(key.key() == Qt::Key_Minus ? -1 : 1);
    } else if (key.key() == Qt::Key_Escape && !isHidden()) {
        disappear();
    } else {
        return false;
    }
    return true;
}

void KeyPointer::takeArrow(const QKeyEvent& key, QPoint direction)
{
    if (key.modifiers().testFlag(Qt::ControlModifier)) {
        pan(direction);
        return;
    }
    appear();
    if (!key.modifiers().testFlag(Qt::ShiftModifier)) {
        letGo();
    } else if (!std::exchange(m_isDragging, true)) {
        send(QEvent::MouseButtonPress, Qt::LeftButton, Qt::LeftButton, m_position);
    }
    // One step is enough to start a drag, and no target for the mouse is narrower.
    const int pixels = QApplication::startDragDistance();
    if (key.modifiers().testFlag(Qt::AltModifier)) {
        moveTo(m_position + direction);
    } else if (!m_step) {
        moveTo(m_position + (direction * pixels));
    } else if (const QPointF next = m_step(m_position, direction); QRectF(parentWidget()->rect()).contains(next)) {
        moveTo(next);
    }
}

void KeyPointer::appear()
{
    if (isHidden()) {
        const QRectF stage = parentWidget()->rect();
        const QPointF start = stage.contains(m_position) ? m_position : stage.center();
        show();
        raise();
        moveTo(m_step ? m_step(start, {}) : start);
        showHelp(true);
    }
}

void KeyPointer::disappear()
{
    letGo();
    showHelp(false);
    if (!isHidden()) {
        hide();
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(parentWidget(), &leave);
    }
}

void KeyPointer::moveTo(QPointF position)
{
    m_position = {std::clamp(position.x(), 0.0, parentWidget()->width() - 1.0),
                  std::clamp(position.y(), 0.0, parentWidget()->height() - 1.0)};
    move(m_position.toPoint() - QPoint(crossReach, crossReach));
    send(QEvent::MouseMove, Qt::NoButton, m_isDragging ? Qt::LeftButton : Qt::NoButton, m_position);
}

void KeyPointer::click(Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    letGo();
    showHelp(false);
    send(QEvent::MouseButtonPress, button, button, m_position, modifiers);
    send(QEvent::MouseButtonRelease, button, {}, m_position, modifiers);
}

void KeyPointer::letGo()
{
    if (std::exchange(m_isDragging, false)) {
        send(QEvent::MouseButtonRelease, Qt::LeftButton, {}, m_position);
    }
}

void KeyPointer::pan(QPoint direction)
{
    constexpr int pixels = 48;
    letGo();
    const QPointF from = parentWidget()->rect().center();
    const QPointF to = from - (direction * pixels);
    send(QEvent::MouseButtonPress, Qt::MiddleButton, Qt::MiddleButton, from);
    send(QEvent::MouseMove, Qt::NoButton, Qt::MiddleButton, to);
    send(QEvent::MouseButtonRelease, Qt::MiddleButton, {}, to);
    if (!isHidden()) {
        moveTo(m_step ? m_step(m_position, {}) : m_position);
    }
}

void KeyPointer::zoom(int notches)
{
    const QPointF at = isHidden() ? QRectF(parentWidget()->rect()).center() : m_position;
    QWheelEvent event(at, parentWidget()->mapToGlobal(at), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(parentWidget(), &event);
}

void KeyPointer::send(QEvent::Type type, Qt::MouseButton button, Qt::MouseButtons held, QPointF position,
                      Qt::KeyboardModifiers modifiers)
{
    QMouseEvent event(type, position, parentWidget()->mapToGlobal(position), button, held, modifiers);
    QCoreApplication::sendEvent(parentWidget(), &event);
}

void KeyPointer::showHelp(bool isShown)
{
    if (std::exchange(m_showsHelp, isShown) != isShown) {
        QStatusTipEvent tip(isShown ? parentWidget()->accessibleDescription() : QString());
        QCoreApplication::sendEvent(parentWidget(), &tip);
    }
}

void KeyPointer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(crossReach, crossReach);
    for (const QPen& pen : {QPen(theme().stage, 4), QPen(theme().text, 2)}) {
        painter.setPen(pen);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(arm * 4, arm * (crossReach - 2));
        }
    }
}

} // namespace playbench
