#pragma once

#include "core/splat/display/atlas.h"
#include "views/common/latest_job.h"

#include <QVariantList>
#include <QVector3D>

class QQuick3DGeometry;
class QQuick3DTextureData;

namespace playbench::splat {

[[nodiscard]] QVector3D toVector(Vec3 v);

/// A level's meshes and ink textures for Qt Quick 3D, made off the UI thread. A plate has no pixels until ink comes
/// near it.
class InkPlates : public QObject {
    Q_OBJECT

public:
    explicit InkPlates(QObject* parent);
    ~InkPlates() override;

    /// Shades the pages that differ from the ink last shown, and sends only their plates. Work under way is finished
    /// first, so that a drag or a match shows as many of its steps as there is time for.
    void show(const Ink& ink);
    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }

    /// The `plates` and `plateSize` of Arena.qml.
    [[nodiscard]] QVariantList forQml() const;
    [[nodiscard]] int plateSize() const { return m_shown->atlas->plateSize(); }

Q_SIGNALS:
    /// They show another level. The old ones last until this returns.
    void replaced();

private:
    struct Plate {
        std::unique_ptr<QQuick3DGeometry> geometry;
        std::unique_ptr<QQuick3DTextureData> texture;
    };

    /// What the plates hold. Copies share all that neither changes.
    struct Contents {
        std::shared_ptr<const Atlas> atlas;
        Ink ink;
        std::vector<QByteArray> vertices;
        std::vector<QByteArray> pixels;

        [[nodiscard]] static Contents bare(const std::shared_ptr<const Level>& level);
        void shade(const Ink& next, const LatestJob::Control& control);
    };

    void take(const Contents& contents);

    std::optional<Contents> m_shown;
    std::optional<Ink> m_waiting;
    std::vector<Plate> m_plates;
    LatestJob m_job{this};
};

} // namespace playbench::splat
