#pragma once

#include "views/splat/arena/arena_scene.h"
#include "views/splat/burst_focus.h"

class QQuick3DGeometry;

namespace playbench::splat {

/// Draws the way that each stamp of the burst in focus takes. The selected stamp's way shows even when the rest are
/// off.
class Walks : public QObject {
    Q_OBJECT

public:
    Walks(ArenaScene& scene, const BurstFocus& focus);
    ~Walks() override;

    void showAll(bool showsAll);

private:
    void draw();

    ArenaScene& m_scene;
    const BurstFocus& m_focus;
    std::unique_ptr<QQuick3DGeometry> m_ribbons;
    bool m_showsAll = false;
};

} // namespace playbench::splat
