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

Q_SIGNALS:
    void committed(const QString& text);

protected:
    /// Whether a key goes to the window's shortcuts although the field has the focus.
    [[nodiscard]] virtual bool passesOn(const QKeyEvent& key) const;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void dropTyping();

    QString m_storedText;
};

/// Commits what is being typed in the field with the focus.
void finishTyping();

} // namespace playbench
