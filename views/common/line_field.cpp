#include "views/common/line_field.h"

#include <QKeyEvent>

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
    m_storedText = text;
    if (text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
    setModified(false);
}

void LineField::commitTyping()
{
    if (isModified()) {
        // If the value is taken, its owner shows it.
        const QString typed = text();
        showText(m_storedText);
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
        showText(m_storedText);
        return;
    }
    QLineEdit::keyPressEvent(event);
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && hasFocus()) {
        selectAll();
    }
}

} // namespace playbench
