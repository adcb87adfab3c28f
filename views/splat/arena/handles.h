#pragma once

#include "views/splat/arena/orbit_camera.h"
#include "views/splat/splat_playback.h"

#include <QColor>

namespace playbench::splat {

/// What the pointer can take hold of to move or resize the selected object. A drag is one undo step.
class Handles : public QObject {
    Q_OBJECT

public:
    struct Grip {
        enum class Kind : std::uint8_t { Move, Resize, Slide };

        Kind kind = Kind::Move;
        Vec3 at{0};
        Vec3 direction{0}; ///< A slide has none: an object slides level, and a bomb over the surface.
    };

    Handles(const SplatPlayback& playback, const OrbitCamera& camera);

    [[nodiscard]] std::vector<Grip> grips(QSizeF view) const;
    /// The `grips` of Arena.qml.
    [[nodiscard]] QVariantList forQml(QSizeF view) const;
    [[nodiscard]] std::optional<Grip> gripAt(QPointF pixel, QSizeF view) const;
    /// The bomb, or else the object, that a click there selects.
    [[nodiscard]] std::string pathAt(QPointF pixel, QSizeF view) const;

    [[nodiscard]] bool isDragging() const { return m_drag.has_value(); }
    void beginDrag(const Grip& grip, QPointF pixel, QSizeF view);
    void drag(QPointF pixel, QSizeF view, bool snaps);
    void endDrag();

Q_SIGNALS:
    void changed();

private:
    struct Drag {
        Grip grip;
        Value start;
        std::string path;
        Bounds3 bounds;
        Vec3 held{0};
    };

    [[nodiscard]] OpenDocument& document() const { return m_playback.document(); }
    [[nodiscard]] std::optional<Vec3> pointOn(const Grip& grip, QPointF pixel, QSizeF view) const;
    void slideBomb(std::size_t index, QPointF pixel, QSizeF view);
    void measure();

    const SplatPlayback& m_playback;
    const OrbitCamera& m_camera;
    std::optional<Bounds3> m_bounds;
    std::optional<Drag> m_drag;
};

} // namespace playbench::splat
