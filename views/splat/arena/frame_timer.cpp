#include "views/splat/arena/frame_timer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWidget>

namespace playbench::splat {

void FrameTimer::start(const std::function<void(double)>& take)
{
    m_take = take;
    m_milliseconds.clear();
    m_listener = std::make_unique<QObject>();
    if (take) {
        connect(m_widget.quickWindow(), &QQuickWindow::beforeFrameBegin, m_listener.get(), [this] { m_clock.start(); });
        connect(m_widget.quickWindow(), &QQuickWindow::afterFrameEnd, m_listener.get(), [this] { endFrame(); });
        m_scene.redraw();
    }
}

void FrameTimer::endFrame()
{
    // The other graphics APIs have already waited.
    if (const QOpenGLContext* context = QOpenGLContext::currentContext()) {
        context->functions()->glFinish();
    }
    m_milliseconds.push_back(static_cast<double>(m_clock.nsecsElapsed()) / 1e6);
    // Not from inside the frame.
    QTimer::singleShot(0, this, [this] {
        constexpr std::size_t frames = 5;
        if (!m_take) {
            return;
        }
        if (m_milliseconds.size() < frames) {
            m_scene.redraw();
            return;
        }
        const double quickest = std::ranges::min(m_milliseconds);
        const auto take = m_take;
        start({});
        take(quickest);
    });
}

} // namespace playbench::splat
