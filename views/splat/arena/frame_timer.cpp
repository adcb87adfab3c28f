#include "views/splat/arena/frame_timer.h"

namespace playbench::splat {

FrameTimer::FrameTimer(ArenaScene& scene) : m_scene(scene)
{
    // Queued, as a frame can end inside a paint event.
    connect(&scene.view(), &OffscreenScene::drawn, this, &FrameTimer::addFrame, Qt::QueuedConnection);
}

void FrameTimer::start(const std::function<void(double)>& take)
{
    m_take = take;
    m_milliseconds.clear();
    if (take) {
        m_scene.redraw();
    }
}

void FrameTimer::addFrame(double milliseconds)
{
    constexpr std::size_t frames = 6;
    if (!m_take) {
        return;
    }
    if (m_scene.isComplete()) {
        m_milliseconds.push_back(milliseconds);
    }
    if (m_milliseconds.size() < frames) {
        m_scene.redraw();
        return;
    }
    // The first may have begun before the scene was as it is now.
    std::exchange(m_take, nullptr)(std::ranges::min(std::span(m_milliseconds).subspan(1)));
}

} // namespace playbench::splat
