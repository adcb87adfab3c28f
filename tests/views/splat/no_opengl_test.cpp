#include "tests/views/splat/splat_window.h"

#include <QOpenGLContext>
#include <QTabBar>
#include <QTabWidget>

namespace playbench::splat {

class NoOpenGlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        if (QOpenGLContext().create()) {
            QSKIP("this display has OpenGL; CTest takes it away");
        }
    }

    void theArenaSaysWhyAndStillTakesThrowsAndEdits()
    {
        Workbench bench;
        openRoomWithABox(bench);
        auto& stage = bench.find<ArenaStage>();
        QVERIFY(stage.accessibleName().contains("no OpenGL 3.3"));
        const std::vector<Vec3> floorAndSide{{3.5, 0, 5.5}, {3.5, 0.2, 5}};
        QCOMPARE(teamsSeenAt(bench, floorAndSide), QList({bare, bare}));
        throwAt(bench, {3.5, 0, 5.2});
        QCOMPARE(teamsSeenAt(bench, floorAndSide), QList({0, 0}));

        bench.drag(stage, {{300, 300}, {330, 310}, {360, 320}});
        QCOMPARE(teamsSeenAt(bench, {{3.5, 0, 5.5}, {3.5, 0.2, 5}, {7.5, 0, 5.5}}), QList({0, 0, bare}));
        bench.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(teamsSeenAt(bench, floorAndSide), QList({bare, bare}));
        QCOMPARE(bench.message(), "");
    }

    void everyStudyFollowsTheBomb()
    {
        Workbench bench;
        openRoomWithABox(bench);
        throwAt(bench, {5.8, 1.5, 4.8});
        auto& tabs = bench.find<QTabBar>("studies");
        for (int study = 1; study < tabs.count(); ++study) {
            bench.click(tabs, tabs.tabRect(study).center());
            bench.settle();
            QWidget& page = *bench.find<QTabWidget>("stage").currentWidget();
            const QImage before = page.grab().toImage();
            bench.click(bench.find("randomness"), QPoint(8, 8));
            QTRY_VERIFY2(page.grab().toImage() != before, qPrintable(tabs.tabText(study)));
        }
    }

    void theOtherLabsPlayBesideIt()
    {
        Workbench bench;
        openRoomWithABox(bench);
        for (const char* example : {"example:track/first-orbit", "example:cqb/shooter-inside"}) {
            bench.open(example);
            const QImage before = bench.find("stage").grab().toImage();
            bench.press(Qt::Key_Space);
            QTRY_VERIFY2(bench.find("stage").grab().toImage() != before, example);
            bench.press(Qt::Key_Space);
        }
    }
};

PLAYBENCH_TEST(NoOpenGlTest)

} // namespace playbench::splat

#include "no_opengl_test.moc"
