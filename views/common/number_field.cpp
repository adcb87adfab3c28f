#include "views/common/number_field.h"

#include "views/common/arithmetic.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace playbench {
namespace {

constexpr int shownDigits = 12;
constexpr int unitMargin = 6;

} // namespace

NumberField::NumberField(Settings settings) : m_settings(std::move(settings))
{
    setCursor(Qt::SizeHorCursor);
    connect(this, &LineField::committed, this, &NumberField::parse);
}

void NumberField::showNumber(double number)
{
    m_number = number;
    showText(QString::number(number, 'g', shownDigits));
}

QVariant NumberField::inputMethodQuery(Qt::InputMethodQuery query) const
{
    // An input method would take the shortcuts and the play key.
    return query == Qt::ImEnabled ? QVariant(false) : LineField::inputMethodQuery(query);
}

void NumberField::parse(const QString& text)
{
    QString formula = text.trimmed();
    if (formula.endsWith(m_settings.unit, Qt::CaseInsensitive)) {
        formula.chop(m_settings.unit.size());
    }
    // A point always works, and so does the decimal sign of the user's locale.
    if (const auto number = evaluateArithmetic(formula.replace(locale().decimalPoint(), "."))) {
        Q_EMIT numberChosen(*number);
    } else {
        Q_EMIT notANumber(text);
    }
}

void NumberField::stepFrom(double number, double steps, Qt::KeyboardModifiers modifiers)
{
    const double size = m_settings.step * (modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1);
    // Through text, so that 0.1 + 0.2 is stored as 0.3.
    const double stepped = QString::number(number + (steps * size), 'f', shownDigits).toDouble();
    Q_EMIT numberChosen(std::clamp(stepped, m_settings.lowest, m_settings.highest));
}

void NumberField::step(int direction, Qt::KeyboardModifiers modifiers)
{
    commitTyping();
    stepFrom(m_number, direction, modifiers);
    selectAll();
}

bool NumberField::passesOn(const QKeyEvent& key) const
{
    return LineField::passesOn(key) || (key.key() == Qt::Key_Space && !isModified());
}

QString NumberField::shortenedTo(int pixels) const
{
    for (int decimals = shownDigits; decimals >= 0; --decimals) {
        // Adding 0 takes the sign off a zero.
        QString rounded = QString::number(QString::number(m_number, 'f', decimals).toDouble() + 0.0, 'g', shownDigits);
        if (fontMetrics().horizontalAdvance(rounded) <= pixels) {
            return rounded;
        }
    }
    return LineField::shortenedTo(pixels);
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        step(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else {
        LineField::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasFocus() && event->angleDelta().y() != 0);
    if (event->isAccepted()) {
        step(event->angleDelta().y() > 0 ? 1 : -1, event->modifiers());
    }
}

void NumberField::paintEvent(QPaintEvent* event)
{
    LineField::paintEvent(event);
    if (fontMetrics().horizontalAdvance(text() + m_settings.unit) + (3 * unitMargin) <= width()) {
        QPainter painter(this);
        painter.setPen(isEnabled() ? theme().mutedText : theme().disabledText);
        painter.drawText(rect().adjusted(0, 0, -unitMargin, 0), Qt::AlignRight | Qt::AlignVCenter, m_settings.unit);
    }
}

void NumberField::focusInEvent(QFocusEvent* event)
{
    LineField::focusInEvent(event);
    m_isFreshlyClicked = event->reason() == Qt::MouseFocusReason;
}

void NumberField::focusOutEvent(QFocusEvent* event)
{
    endDrag();
    LineField::focusOutEvent(event);
}

void NumberField::mousePressEvent(QMouseEvent* event)
{
    // In the middle of typing, a drag selects text as usual.
    if (event->button() == Qt::LeftButton && !isModified()) {
        m_drag = Drag{event->globalPosition().x(), m_number};
    }
    // The first click selects the number, ready to be typed over.
    if (std::exchange(m_isFreshlyClicked, false)) {
        selectAll();
    } else {
        LineField::mousePressEvent(event);
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag || !event->buttons().testFlag(Qt::LeftButton)) {
        endDrag();
        LineField::mouseMoveEvent(event);
        return;
    }
    const double distance = event->globalPosition().x() - m_drag->fromX;
    if (!m_drag->isUnderWay && std::abs(distance) >= QApplication::startDragDistance()) {
        m_drag->isUnderWay = true;
        Q_EMIT draggingChanged(true);
    }
    if (m_drag->isUnderWay) {
        constexpr double pixelsPerStep = 5;
        stepFrom(m_drag->fromNumber, std::trunc(distance / pixelsPerStep), event->modifiers());
    }
}

void NumberField::mouseReleaseEvent(QMouseEvent* event)
{
    const bool wasDragged = m_drag && m_drag->isUnderWay;
    endDrag();
    LineField::mouseReleaseEvent(event);
    if (wasDragged) {
        // The next key is meant as a shortcut, and would be typed over the number.
        clearFocus();
    }
}

void NumberField::endDrag()
{
    if (std::exchange(m_drag, std::nullopt).value_or(Drag()).isUnderWay) {
        selectAll();
        Q_EMIT draggingChanged(false);
    }
}

} // namespace playbench
