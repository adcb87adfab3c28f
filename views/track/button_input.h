#pragma once

#include <QElapsedTimer>
#include <QObject>

class QKeyEvent;

/// The game's one button, and when it was really used.
namespace playbench::track {

/// F or J, whatever a Korean layout makes of them.
[[nodiscard]] bool isTheButton(const QKeyEvent& event);

/// Says how long ago a key event happened. The window system stamps events by a clock of its own, whose distance
/// from ours is that of the promptest event seen so far.
class KeyClock : public QObject {
public:
    KeyClock();

    [[nodiscard]] double secondsSince(const QKeyEvent& event) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] double lagOf(const QKeyEvent& event) const;

    QElapsedTimer m_now;
    double m_leastLag = std::numeric_limits<double>::infinity();
};

} // namespace playbench::track
