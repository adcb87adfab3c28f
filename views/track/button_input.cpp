#include "views/track/button_input.h"

#include <QApplication>
#include <QKeyEvent>

namespace playbench::track {

bool isTheButton(const QKeyEvent& event)
{
    static constexpr std::array<int, 4> keys{Qt::Key_F, Qt::Key_J, u'ㄹ', u'ㅓ'};
    return std::ranges::contains(keys, event.key()) && !event.isAutoRepeat();
}

KeyClock::KeyClock()
{
    m_now.start();
    qApp->installEventFilter(this);
}

double KeyClock::lagOf(const QKeyEvent& event) const
{
    return (static_cast<double>(m_now.nsecsElapsed()) * 1e-9) - (static_cast<double>(event.timestamp()) * 1e-3);
}

double KeyClock::secondsSince(const QKeyEvent& event) const
{
    return std::max(0.0, lagOf(event) - m_leastLag);
}

bool KeyClock::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // No event waits this long: one of the clocks has wrapped round, or slept.
    constexpr double longestWait = 2;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const double lag = lagOf(*static_cast<QKeyEvent*>(event));
        m_leastLag = lag > m_leastLag + longestWait ? lag : std::min(m_leastLag, lag);
    }
    return false;
}

} // namespace playbench::track
