#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace playbench {

/// Says what went wrong without stopping the user. It floats over its parent, so nothing moves.
class MessageBar : public QFrame {
    Q_OBJECT

public:
    explicit MessageBar(QWidget& parent);

    /// Adds to a message that still shows.
    void report(const QString& message);
    /// Replaces what shows with news that is no failure. It gives way when the user goes on working.
    void note(const QString& message);
    /// Stays above the others until the user closes the bar.
    void warn(const QString& message);
    /// Empty while hidden.
    [[nodiscard]] QString text() const { return (m_warnings + m_messages).join('\n'); }
    /// Takes all but the warnings away.
    void dismiss();
    [[nodiscard]] bool isError() const { return property("role") == "error"; }
    /// Too new to have been noticed.
    [[nodiscard]] bool isNew() const { return m_reading.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();
    void showAs(const char* role);

    QLabel* m_label;
    QStringList m_warnings;
    QStringList m_messages;
    QTimer m_reading;
};

} // namespace playbench
