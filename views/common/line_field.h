#pragma once

#include <QLineEdit>

namespace playbench {

/// A line of text that is committed by Enter or by leaving it, and restored by Escape.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    LineField();

    /// Shows the stored value, without `committed`. What is being typed stays, unless that value has changed.
    void showText(const QString& text);
    void commitTyping();
    /// Which end of a text that is too long gives way, while the field lacks the focus.
    void setElideMode(Qt::TextElideMode mode) { m_elideMode = mode; }

Q_SIGNALS:
    void committed(const QString& text);

protected:
    /// Whether a key goes to the window's shortcuts although the field has the focus.
    [[nodiscard]] virtual bool passesOn(const QKeyEvent& key) const;

    /// What shows of a text that is wider than this.
    [[nodiscard]] virtual QString shortenedTo(int pixels) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void dropTyping();

    QString m_storedText;
    Qt::TextElideMode m_elideMode = Qt::ElideRight;
};

/// Commits what is being typed in the field with the focus.
void finishTyping();

} // namespace playbench
