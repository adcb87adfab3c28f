#pragma once

#include "views/splat/arena/ink_plates.h"
#include "views/splat/arena/offscreen_scene.h"
#include "views/splat/arena/orbit_camera.h"
#include "views/splat/splat_playback.h"

namespace playbench::splat {

/// Loads Arena.qml and keeps its properties in step with the playback.
class ArenaScene : public QObject {
    Q_OBJECT

public:
    ArenaScene(QWidget& widget, const SplatPlayback& playback);
    ~ArenaScene() override;

    [[nodiscard]] OffscreenScene& view() { return m_view; }
    /// The value last given to a property of Arena.qml, whether or not that could be loaded.
    [[nodiscard]] QVariant shown(const char* name) const { return m_properties.value(name); }
    /// False while plates are being made or shaded.
    [[nodiscard]] bool isComplete() const;

    void showCamera(const OrbitCamera& camera);
    /// A ring where the bomb would burst.
    void showAim(const std::optional<Bomb>& bomb);
    void showHint(const QString& text);
    void showUnderfoot(const QString& text) { set("underfoot", text); }
    /// Qt Quick 3D draws only when something changes.
    void redraw() { set("nudge", !shown("nudge").toBool()); }
    void showGrips(const QVariantList& grips) { set("grips", grips); }
    /// Leaves the surfaces bare, and shows the decals of the bombs so far.
    void drawAsDecals(bool asDecals);
    /// For meshes and textures, which must last until they are replaced.
    void setObjects(const char* property, const QVariantList& objects) { set(property, objects); }

Q_SIGNALS:
    /// A property has a new value, and there is no 3D view to show it.
    void changed();

private:
    void set(const char* property, const QVariant& value);
    void fillRoot();
    void showPlates();
    void addPlateSlots();
    void showLevel();
    void showMoment();
    void showSelection();

    const SplatPlayback& m_playback;
    OffscreenScene m_view;
    std::unique_ptr<InkPlates> m_plates; ///< Null once the 3D view has failed.
    QMap<QByteArray, QVariant> m_properties;
    bool m_asDecals = false;
};

} // namespace playbench::splat
