#pragma once

#include "core/cqb/cqb_lab.h"
#include "tests/support/test.h"
#include "tests/support/workbench.h"
#include "views/cqb/cqb_view.h"
#include "views/cqb/plan_art.h"
#include "views/cqb/plan_stage.h"

#include <QLabel>
#include <QMenu>
#include <QTabBar>

/// What a user does and sees in the CQB lab.
namespace playbench::cqb {

using test::Workbench;

inline const Playback& playbackIn(Workbench& bench)
{
    return qobject_cast<CqbView*>(bench.page().view())->playback();
}
inline PlanStage& stageIn(Workbench& bench)
{
    return bench.find<PlanStage>();
}
inline QPoint pointAt(Workbench& bench, Int2 tile)
{
    return stageIn(bench).toScreen(toPoint(centreOf(tile))).toPoint();
}
inline QString textOf(Workbench& bench, const QString& label)
{
    return bench.find<QLabel>(label).text();
}

inline void clickTile(Workbench& bench, Int2 tile, Qt::MouseButton button = Qt::LeftButton)
{
    bench.click(stageIn(bench), pointAt(bench, tile), button);
}

inline void dragTiles(Workbench& bench, const QList<Int2>& tiles)
{
    QList<QPoint> points;
    for (const Int2 tile : tiles) {
        points << pointAt(bench, tile);
    }
    bench.drag(stageIn(bench), points);
}

inline void chooseOrder(Workbench& bench, const QString& name)
{
    auto& menu = bench.find<QMenu>();
    bench.click(menu, menu.actionGeometry(menu.findChild<QAction*>("order:" + name)).center());
}

inline void clickTab(Workbench& bench, const QString& title)
{
    for (QTabBar* bar : bench.page().findChildren<QTabBar*>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).startsWith(title)) {
                bench.click(*bar, bar->tabRect(tab).center());
            }
        }
    }
}

inline QStringList mapIn(Workbench& bench)
{
    QStringList rows;
    for (const std::string& row : playbackIn(bench).source().map) {
        rows << QString::fromStdString(row);
    }
    return rows;
}

inline void openNew(Workbench& bench)
{
    bench.window().files().create(lab());
    bench.settle();
}

inline void chooseInMenu(Workbench& bench, const QString& button, const QString& entry)
{
    // The button waits for its menu.
    QTimer::singleShot(50, &bench.window(), [&] {
        auto& menu = bench.find<QMenu>();
        bench.click(menu, menu.actionGeometry(menu.findChild<QAction*>(entry)).center());
    });
    bench.click(bench.find(button));
}

inline const Debugger& debuggerIn(Workbench& bench)
{
    const Debugger& debugger = qobject_cast<CqbView*>(bench.page().view())->debugger();
    if (!QTest::qWaitFor([&] { return debugger.history() && (debugger.ghost() || !debugger.hasGhost()); }, 30000)) {
        qFatal("the run's history did not come");
    }
    return debugger;
}

} // namespace playbench::cqb
