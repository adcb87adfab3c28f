#pragma once

#include "views/splat/arena/arena_scene.h"

#include <QElapsedTimer>

namespace playbench::splat {

/// Times the arena's frames, from their start until the GPU has finished them.
class FrameTimer : public QObject {
    Q_OBJECT

public:
    FrameTimer(QQuickWidget& widget, ArenaScene& scene) : m_widget(widget), m_scene(scene) {}

    /// An empty `take` only stops what was running.
    void start(const std::function<void(double)>& take);

private:
    void endFrame();

    QQuickWidget& m_widget;
    ArenaScene& m_scene;
    std::unique_ptr<QObject> m_listener;
    std::function<void(double)> m_take;
    QElapsedTimer m_clock;
    std::vector<double> m_milliseconds;
};

} // namespace playbench::splat
