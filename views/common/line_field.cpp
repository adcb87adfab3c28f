#include "views/common/line_field.h"

#include <QApplication>
#include <QKeyEvent>
#include <QStyleOption>
#include <QStylePainter>

namespace playbench {

LineField::LineField()
{
    setMaxLength(std::numeric_limits<int>::max());
    setMinimumWidth(36);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &QLineEdit::editingFinished, this, &LineField::commitTyping);
}

void LineField::showText(const QString& text)
{
    if (std::exchange(m_storedText, text) != text || !isModified()) {
        dropTyping();
    }
}

void LineField::dropTyping()
{
    if (text() != m_storedText) {
        setText(m_storedText);
        setCursorPosition(0);
    }
    setModified(false);
}

void LineField::commitTyping()
{
    if (isModified()) {
        // If the value is taken, its owner shows it.
        const QString typed = text();
        dropTyping();
        Q_EMIT committed(typed);
    }
}

bool LineField::passesOn(const QKeyEvent& key) const
{
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
        return !isModified();
    }
    // On X11 a line edit takes Ctrl+E for the end of the line, and Export would do nothing.
    return key.keyCombination() == (Qt::CTRL | Qt::Key_E);
}

bool LineField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Escape || passesOn(key)) {
            event->setAccepted(key.key() == Qt::Key_Escape && isModified());
            return true;
        }
    }
    return QLineEdit::event(event);
}

void LineField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape) {
        dropTyping();
        return;
    }
    QLineEdit::keyPressEvent(event);
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && hasFocus()) {
        selectAll();
    }
}

QString LineField::shortenedTo(int pixels) const
{
    return fontMetrics().elidedText(text(), m_elideMode, pixels);
}

void LineField::paintEvent(QPaintEvent* event)
{
    constexpr int textMargin = 2;
    QStyleOptionFrame frame;
    initStyleOption(&frame);
    const QRect room = style()->subElementRect(QStyle::SE_LineEditContents, &frame, this).adjusted(textMargin, 0, 0, 0);
    if (hasFocus() || fontMetrics().horizontalAdvance(text()) <= room.width()) {
        QLineEdit::paintEvent(event);
        return;
    }
    QStylePainter painter(this);
    painter.drawPrimitive(QStyle::PE_PanelLineEdit, frame);
    painter.drawItemText(room, Qt::AlignVCenter | Qt::TextSingleLine, palette(), isEnabled(), shortenedTo(room.width()),
                         QPalette::Text);
}

void finishTyping()
{
    if (auto* field = qobject_cast<LineField*>(QApplication::focusWidget())) {
        // The last Korean syllable is still with the input method.
        QGuiApplication::inputMethod()->commit();
        field->commitTyping();
    }
}

} // namespace playbench
