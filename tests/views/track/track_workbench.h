#pragma once

#include "tests/support/test.h"
#include "tests/support/workbench.h"
#include "views/track/track_timeline.h"
#include "views/track/track_view.h"

#include <QTabBar>
#include <QTabWidget>

namespace playbench::track {

using test::Workbench;

inline constexpr int patience = 60'000;

inline const TrackSession& sessionIn(Workbench& bench)
{
    return qobject_cast<TrackView*>(bench.page().view())->session();
}

inline const TrackPlayback& playbackIn(Workbench& bench)
{
    return sessionIn(bench).playback;
}

inline const Document& documentIn(Workbench& bench)
{
    return bench.document().value().as<Document>();
}

inline QList<double> hitBeatsIn(Workbench& bench)
{
    QList<double> beats;
    for (const Hit& hit : playbackIn(bench).track().hits()) {
        beats.append(toBeats(hit.tick));
    }
    return beats;
}

inline void showTab(Workbench& bench, const QString& title)
{
    QTabBar* bar = bench.page().findChild<QTabWidget*>()->tabBar();
    for (int i = 0; i < bar->count(); ++i) {
        if (bar->tabText(i).startsWith(title)) {
            bench.click(*bar, bar->tabRect(i).center());
        }
    }
}

/// Where a beat is in one of the timeline's lanes.
inline QPoint onTimeline(Workbench& bench, QRectF TrackTimeline::Lanes::* lane, double beat)
{
    const auto& timeline = bench.find<TrackTimeline>();
    return QPointF(timeline.xOf(playbackIn(bench).track().tempo().timeAt(toTicks(beat))),
                   (timeline.lanes().*lane).center().y())
        .toPoint();
}

/// Opens a track from its JSON keys.
inline void openTrack(Workbench& bench, const QByteArray& keys)
{
    QFile file(bench.scratchFile("test.track.json"));
    QVERIFY(file.open(QIODevice::WriteOnly) && file.write('{' + keys + '}') > 0 && file.flush());
    bench.open(file.fileName());
}

/// A hit on each beat from 1 on.
inline QByteArray steadyBeats()
{
    return R"("rings": {"small": 0, "medium": 1, "large": 0})";
}

} // namespace playbench::track
