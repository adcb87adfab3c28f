#pragma once

#include "views/splat/arena/ink_plates.h"
#include "views/splat/arena/orbit_camera.h"
#include "views/splat/splat_playback.h"

class QQuickWidget;

namespace playbench::splat {

/// Loads Arena.qml and keeps its properties in step with the playback.
class ArenaScene : public QObject {
    Q_OBJECT

public:
    ArenaScene(QQuickWidget& widget, const SplatPlayback& playback);
    ~ArenaScene() override;

    /// Call it when the widget is in its window, so that the scene is made only once.
    void load();

    void showCamera(const OrbitCamera& camera);
    /// A ring where the bomb would burst.
    void showAim(const std::optional<Bomb>& bomb);
    void showHint(const QString& text);
    void showUnderfoot(const QString& text) { set("underfoot", text); }
    /// Qt Quick 3D draws only when something changes.
    void redraw() { set("nudge", !m_properties["nudge"].toBool()); }
    void showGrips(const QVariantList& grips) { set("grips", grips); }
    /// Leaves the surfaces bare, and shows the decals of the bombs so far.
    void drawAsDecals(bool asDecals);
    /// For meshes and textures, which stay bound to the first scene that shows them: make new ones at `loaded`.
    void setObjects(const char* property, const QVariantList& objects);

Q_SIGNALS:
    void loaded();

private:
    void set(const char* property, const QVariant& value);
    /// QQuickWidget loads its source afresh when it moves to another window.
    void fillNewRoot();
    void makePlates();
    void showLevel();
    void showMoment();
    void showSelection();

    QQuickWidget& m_widget;
    const SplatPlayback& m_playback;
    std::unique_ptr<InkPlates> m_plates; ///< Null until the scene is loaded.
    std::map<std::string, QVariant> m_properties;
    bool m_asDecals = false;
};

} // namespace playbench::splat
