#pragma once

#include "tests/support/test.h"
#include "tests/support/workbench.h"
#include "views/splat/arena/arena_stage.h"
#include "views/splat/splat_view.h"
#include "views/splat/teams.h"

namespace playbench::splat {

using test::Workbench;

inline constexpr int bare = -1;

inline const SplatRun& presentIn(Workbench& bench)
{
    return qobject_cast<SplatView*>(bench.page().view())->playback().present();
}

inline const Document& documentIn(Workbench& bench)
{
    return bench.document().value().as<Document>();
}

/// A room with one box from (2, 0, 2) to (6, 1.5, 5), whose top, +x side and +z side face the camera.
inline void openRoomWithABox(Workbench& bench)
{
    QFile file(bench.scratchFile("room.splat.json"));
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write("{\"room\": [9, 2, 8], \"boxes\": [{\"min\": [2, 0, 2], \"max\": [6, 1.5, 5]}]}");
    file.close();
    bench.open(file.fileName());
}

inline QQuickItem* rootIn(Workbench& bench)
{
    OffscreenScene& view = bench.find<ArenaStage>().scene().view();
    view.finish();
    return view.root();
}

inline void throwAt(Workbench& bench, Vec3 point)
{
    auto& stage = bench.find<ArenaStage>();
    bench.click(stage, stage.toScreen(point).toPoint());
}

/// The team whose colour the rendered picture has at each point.
inline QList<int> teamsSeenAt(Workbench& bench, const std::vector<Vec3>& points)
{
    auto& stage = bench.find<ArenaStage>();
    const QImage picture = stage.grab().toImage();
    QList<int> teams;
    for (const Vec3& point : points) {
        const QColor colour = picture.pixelColor((stage.toScreen(point) * picture.devicePixelRatio()).toPoint());
        teams.append(bare);
        for (int team = 0; team < teamCount; ++team) {
            if (colour.hsvSaturationF() > 0.25 && std::abs(colour.hsvHue() - teamColour(team).hsvHue()) < 15) {
                teams.back() = team;
            }
        }
    }
    return teams;
}

} // namespace playbench::splat
