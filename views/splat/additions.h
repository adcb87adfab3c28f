#pragma once

#include "core/formats/splat/model_import.h"
#include "views/splat/thrower.h"

namespace playbench::splat {

/// The edits that take a while to work out, and so come from another thread.
class Additions : public QObject {
    Q_OBJECT

public:
    Additions(const SplatPlayback& playback, const Thrower& thrower, QObject* parent);

    /// Stands the first model on a point, and the others on free floor.
    void dropProps(const QStringList& files, Vec3 foot);
    /// Stands each model on free floor: on `wanted`, if it fits there.
    void addProps(const QStringList& files, Vec3 wanted);
    /// Adds enough bombs of the size in hand to fight over the whole level, and plays them.
    void addBotMatch();

private:
    struct Drop {
        QString file;
        Vec3 foot;
        bool isExact = false;
    };

    void append(const std::vector<Result<ImportedProp>>& props);

    const SplatPlayback& m_playback;
    const Thrower& m_thrower;
    std::vector<Drop> m_unread; ///< A new request takes over those of the one that it cancels.
    LatestJob m_props{this};
    LatestJob m_bots{this};
};

} // namespace playbench::splat
