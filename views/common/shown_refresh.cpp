#include "views/common/shown_refresh.h"

#include <QEvent>

namespace playbench {

ShownRefresh::ShownRefresh(QWidget& widget, std::function<void()> refresh)
    : QObject(&widget), m_widget(widget), m_refresh(std::move(refresh))
{
    widget.installEventFilter(this);
}

void ShownRefresh::request()
{
    m_isStale = !m_widget.isVisible();
    if (!m_isStale) {
        m_refresh();
    }
}

bool ShownRefresh::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show && std::exchange(m_isStale, false)) {
        m_refresh();
    }
    return false;
}

ShownRefresh* whileShown(QWidget& widget, std::function<void()> refresh)
{
    return new ShownRefresh(widget, std::move(refresh));
}

} // namespace playbench
