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

/// How late this user's presses come, in milliseconds, for all that their sound, screen and keyboard add. It is kept
/// with the user's settings.
[[nodiscard]] double inputLatency();
void setInputLatency(double milliseconds);
inline constexpr double mostInputLatency = 500;

/// Of at least one error. A few wild presses do not move it.
[[nodiscard]] double medianOf(std::vector<double> errors);

} // namespace playbench::track
