#pragma once

#include "views/splat/arena/arena_scene.h"

namespace playbench::splat {

/// Times the arena's frames, from their start until the GPU has finished them.
class FrameTimer : public QObject {
    Q_OBJECT

public:
    explicit FrameTimer(ArenaScene& scene);

    /// An empty `take` only stops what was running.
    void start(const std::function<void(double)>& take);

private:
    void addFrame(double milliseconds);

    ArenaScene& m_scene;
    std::function<void(double)> m_take;
    std::vector<double> m_milliseconds;
};

} // namespace playbench::splat
