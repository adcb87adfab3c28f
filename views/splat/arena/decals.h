#pragma once

#include "views/splat/arena/arena_scene.h"

namespace playbench::splat {

/// The other way to draw ink, kept for comparison: a textured square for each bomb, in place of the surfaces' images.
class Decals : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t most = 2000;

    Decals(ArenaScene& scene, const SplatPlayback& playback);
    ~Decals() override;

    /// Their pictures are made off the UI thread, and `ready` follows.
    void prepare(bool isWanted);
    [[nodiscard]] std::size_t count() const { return m_textures.size(); }
    /// Which of the two ways the arena draws.
    void setShown(bool isShown);

Q_SIGNALS:
    void ready();

private:
    struct Decal {
        QImage picture;
        QVariantMap place;
    };

    static std::vector<Decal> decalsOf(const SplatRun& run, const LatestJob::Control& control);
    void take(const std::vector<Decal>& decals);

    ArenaScene& m_scene;
    const SplatPlayback& m_playback;
    std::vector<std::unique_ptr<QQuick3DTextureData>> m_textures;
    bool m_isWanted = false;
    LatestJob m_job{this};
};

} // namespace playbench::splat
