#pragma once

#include <QLineEdit>

namespace playbench {

/// A line of text that is committed by Enter or by leaving it, and restored by Escape.
class LineField : public QLineEdit {
    Q_OBJECT

public:
    LineField();

    /// Shows the stored value, without `committed`.
    void showText(const QString& text);

Q_SIGNALS:
    void committed(const QString& text);

protected:
    /// Whether a key goes to the window's shortcuts although the field has the focus.
    [[nodiscard]] virtual bool passesOn(const QKeyEvent& key) const;
    void commitTyping();

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_storedText;
};

} // namespace playbench
