#pragma once

#include "views/splat/arena/arena_scene.h"

namespace playbench::splat {

/// Paints the arena where there is no OpenGL: a ray for each pixel, cast off the UI thread and kept until the camera or
/// the level changes.
class TracedArena : public QObject {
    Q_OBJECT

public:
    TracedArena(QWidget& widget, const ArenaScene& scene, const SplatPlayback& playback, const OrbitCamera& camera,
                const QString& reason);

    void paint(QPainter& painter);

private:
    /// What the rays are cast for.
    struct Outlook {
        std::shared_ptr<const Level> level;
        OrbitCamera camera;
        QSize size;

        bool operator==(const Outlook&) const = default;
    };

    struct Hit {
        int facet = -1;
        Vec2 at{0}; ///< In the plane of its chart.
    };

    struct Tracing {
        Outlook outlook;
        bool isCoarse = false;
        QSize size;
        std::vector<Hit> hits;

        [[nodiscard]] static Tracing of(const Outlook& outlook, bool isCoarse, const LatestJob::Control& control);
        [[nodiscard]] QImage picture(const Ink& ink) const;
    };

    void refresh();
    void paintGrips(QPainter& painter) const;

    QWidget& m_widget;
    const ArenaScene& m_scene;
    const SplatPlayback& m_playback;
    const OrbitCamera& m_camera;
    QString m_notice;
    std::shared_ptr<const Tracing> m_tracing;
    std::optional<Ink> m_ink; ///< That of the picture.
    QImage m_picture;
    bool m_isRefining = false;
    LatestJob m_job{this};
};

} // namespace playbench::splat
