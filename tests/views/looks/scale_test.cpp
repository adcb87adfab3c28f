#include "tests/support/test.h"
#include "tests/support/workbench.h"
#include "views/common/icons.h"
#include "views/common/plot.h"
#include "views/splat/arena/arena_stage.h"
#include "views/splat/study/tile_grid.h"

#include <QApplication>

namespace playbench::test {

/// CTest runs this at 150%. What is kept as pixels must have as many as the screen gives it.
class ScaleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (qApp->devicePixelRatio() == 1) {
            QSKIP("needs QT_SCALE_FACTOR");
        }
    }

    void iconsAreDrawnAtTheScreensSize()
    {
        QCOMPARE(themedIcon("save").pixmap(16).size(), QSize(16, 16) * qApp->devicePixelRatio());
    }

    void theArenaAndThePlotsFillTheirPixels()
    {
        Workbench bench;
        bench.open("example:splat/domes");
        auto& arena = bench.find<splat::ArenaStage>();
        const double ratio = arena.devicePixelRatio();
        QTRY_COMPARE_WITH_TIMEOUT(arena.scene().view().picture().size(), arena.size() * ratio, 60'000);

        // As if it came from another screen.
        auto& plot = bench.find<Plot>("coverage");
        plot.setBufferDevicePixelRatio(1);
        plot.update();
        QTRY_COMPARE(plot.bufferDevicePixelRatio(), ratio);

        for (const auto& [key, name] : {std::pair(Qt::Key_3, "seeds"), {Qt::Key_4, "comparison"}}) {
            bench.press(Qt::ALT | key);
            const auto& grid = bench.find<splat::TileGrid>(name);
            QVERIFY(grid.tiles().front().picture.width() >= qFloor(grid.rectOf(0).width() * ratio));
        }
    }
};

PLAYBENCH_TEST(ScaleTest)

} // namespace playbench::test

#include "scale_test.moc"
