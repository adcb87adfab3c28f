#include "views/common/number_field.h"

#include "views/common/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace playbench {
namespace {

constexpr int shownDigits = 12;
constexpr int unitMargin = 6;

} // namespace

NumberField::NumberField(Settings settings) : m_settings(std::move(settings))
{
    connect(this, &LineField::committed, this, &NumberField::parse);
}

void NumberField::showNumber(double number)
{
    m_number = number;
    showText(QString::number(number, 'g', shownDigits));
}

void NumberField::parse(const QString& text)
{
    // A point always works, and so does the decimal sign of the user's locale.
    bool isNumber = false;
    const double number = QString(text).replace(locale().decimalPoint(), ".").toDouble(&isNumber);
    if (isNumber && std::isfinite(number)) {
        Q_EMIT numberChosen(number);
    } else {
        Q_EMIT notANumber(text);
    }
}

void NumberField::stepBy(int steps)
{
    commitTyping();
    // Through text, so that 0.1 + 0.2 is stored as 0.3.
    const double stepped = QString::number(m_number + (steps * m_settings.step), 'f', shownDigits).toDouble();
    Q_EMIT numberChosen(std::clamp(stepped, m_settings.lowest, m_settings.highest));
    selectAll();
}

bool NumberField::passesOn(const QKeyEvent& key) const
{
    return LineField::passesOn(key) || key.key() == Qt::Key_Space;
}

void NumberField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        stepBy(event->key() == Qt::Key_Up ? 1 : -1);
    } else {
        LineField::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event)
{
    event->setAccepted(hasFocus() && event->angleDelta().y() != 0);
    if (event->isAccepted()) {
        stepBy(event->angleDelta().y() > 0 ? 1 : -1);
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

void NumberField::mousePressEvent(QMouseEvent* event)
{
    // The first click selects the number, ready to be typed over.
    if (std::exchange(m_isFreshlyClicked, false)) {
        selectAll();
    } else {
        LineField::mousePressEvent(event);
    }
}

} // namespace playbench
