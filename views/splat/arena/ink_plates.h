#pragma once

#include "core/splat/display/atlas.h"

#include <QVariantList>
#include <QVector3D>

class QQuick3DGeometry;
class QQuick3DTextureData;

namespace playbench::splat {

[[nodiscard]] QVector3D toVector(Vec3 v);

/// A level's meshes and ink textures for Qt Quick 3D. A plate has no pixels until ink comes near it.
class InkPlates : public QObject {
    Q_OBJECT

public:
    explicit InkPlates(const std::shared_ptr<const Level>& level);
    ~InkPlates() override;

    [[nodiscard]] const Atlas& atlas() const { return m_atlas; }
    /// The `plates` of Arena.qml.
    [[nodiscard]] QVariantList forQml() const;

    /// Shades the pages that differ from the ink last shown, and sends only their plates.
    void show(const Ink& ink);

private:
    struct Plate {
        std::unique_ptr<QQuick3DGeometry> geometry;
        std::unique_ptr<QQuick3DTextureData> texture;
    };

    Atlas m_atlas;
    Ink m_shown;
    std::vector<Plate> m_plates;
};

} // namespace playbench::splat
