#include "core/cqb/map_edits.h"
#include "core/splat/document.h"
#include "tests/support/test.h"
#include "tests/views/looks/tour.h"
#include "views/common/canvas.h"
#include "views/common/key_pointer.h"

#include <QApplication>
#include <QTabBar>
#include <QWindow>

namespace playbench::test {
namespace {

/// Without painting or waiting for background work, as there are thousands of these.
QWidget* pressTab(const QWidget& window, bool isForward)
{
    QKeyEvent press(QEvent::KeyPress, isForward ? Qt::Key_Tab : Qt::Key_Backtab,
                    isForward ? Qt::NoModifier : Qt::ShiftModifier);
    QCoreApplication::sendEvent(window.windowHandle(), &press);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
    return QApplication::focusWidget();
}

bool tabTo(Workbench& bench, const std::function<bool(const QWidget&)>& isWanted)
{
    for (int presses = 0; presses < 300; ++presses) {
        if (isWanted(*pressTab(bench.window(), true))) {
            return true;
        }
    }
    return false;
}

bool tabTo(Workbench& bench, const char* className)
{
    return tabTo(bench, [className](const QWidget& widget) { return widget.inherits(className); });
}

/// All that the mouse can work.
QSet<QWidget*> controlsIn(const QWidget& window)
{
    QSet<QWidget*> controls;
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const auto isA = [widget](const char* name) { return widget->inherits(name); };
        const bool isControl = std::ranges::any_of(
            std::array{"QAbstractButton", "QLineEdit", "QComboBox", "QTabBar", "QAbstractItemView", "QTextEdit",
                       "playbench::splat::ArenaStage", "QCustomPlot", "playbench::Canvas", "playbench::Timeline",
                       "playbench::splat::TileGrid", "playbench::cqb::RuleBoard"},
            isA);
        // A tab's buttons have their commands. Arrow keys lead on from a search line, and from the chosen radio button.
        const bool isPart = isA("QHeaderView") || widget->parent()->inherits("QTabBar") ||
                            widget->focusProxy() != nullptr || isA("playbench::CommandList") ||
                            (isA("QRadioButton") && !widget->property("checked").toBool());
        if (isControl && !isPart && widget->isVisible() && widget->isEnabled() && widget->window() == &window) {
            controls.insert(widget);
        }
    }
    return controls;
}

void checkTabRound(const QWidget& window, const QString& place, bool isForward)
{
    QSet<QWidget*> missed = controlsIn(window);
    QWidget* const first = pressTab(window, isForward);
    QWidget* focused = first;
    int presses = 0;
    do {
        const QString name = place + ": " + focused->metaObject()->className() + ' ' + focused->objectName();
        QVERIFY2(++presses < 1000, qPrintable(name + " keeps the focus"));
        QVERIFY2(!focused->visibleRegion().isEmpty(), qPrintable(name + " has the focus out of view"));
        const bool showsItself =
            focused->inherits("QLineEdit") || focused->inherits("QCheckBox") || focused->inherits("QRadioButton");
        QVERIFY2(showsItself || focused->findChild<QWidget*>("focusRing", Qt::FindDirectChildrenOnly),
                 qPrintable(name));
        missed.remove(focused);
        focused = pressTab(window, isForward);
    } while (focused != first || (presses < 100 && !missed.isEmpty()));
    for (const QWidget* widget : missed) {
        QFAIL(qPrintable(place + ": Tab misses " + widget->metaObject()->className() + ' ' + widget->objectName()));
    }
}

void holdShiftOver(Workbench& bench, const QList<Qt::Key>& arrows)
{
    QWindow* window = bench.window().windowHandle();
    QTest::keyPress(window, Qt::Key_Shift);
    for (const Qt::Key arrow : arrows) {
        QTest::simulateEvent(window, true, arrow, Qt::ShiftModifier, {}, false);
        QTest::simulateEvent(window, false, arrow, Qt::ShiftModifier, {}, false);
    }
    QTest::keyRelease(window, Qt::Key_Shift);
    bench.settle();
}

Int2 tileUnderPointer(const Canvas& stage)
{
    const QPointF world = stage.toWorld(stage.findChild<KeyPointer*>()->position());
    return cqb::tileOf(Vec2(world.x(), world.y()));
}

void steerTo(Workbench& bench, const Canvas& stage, Int2 tile)
{
    const Int2 way = tile - tileUnderPointer(stage);
    for (int step = 0; step < std::abs(way.x); ++step) {
        bench.press(way.x > 0 ? Qt::Key_Right : Qt::Key_Left);
    }
    for (int step = 0; step < std::abs(way.y); ++step) {
        bench.press(way.y > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void tabReachesEveryControlAndComesRound()
    {
        Workbench bench;
        tourEveryPanel(bench, [&](const QString& name, QWidget& shown) {
            const bool isOurDialog = shown.inherits("QDialog") && !shown.inherits("QFileDialog");
            if (&shown == &bench.window() || (isOurDialog && controlsIn(shown).size() > 1)) {
                shown.activateWindow();
                QVERIFY(QTest::qWaitForWindowActive(&shown));
                checkTabRound(shown, name, true);
                checkTabRound(shown, name, false);
            }
        });
    }

    void aFocusedTabBarOutranksTheLabsArrowKeys()
    {
        Workbench bench;
        bench.open("example:splat/domes");
        QVERIFY(tabTo(bench, [](const QWidget& widget) { return widget.objectName() == "studies"; }));
        bench.press(Qt::Key_Right);
        QCOMPARE(bench.find<QTabBar>("studies").currentIndex(), 1);
        QVERIFY(!bench.document().isModified());
    }

    void keysDrawAPlanAndGiveAnOrder()
    {
        Workbench bench;
        bench.press(Qt::CTRL | Qt::Key_3);
        const auto& stage = bench.find<Canvas>();
        const auto source = [&] { return bench.document().value().as<cqb::Document>(); };
        bench.press(Qt::Key_U);
        bench.press(Qt::Key_Return);
        steerTo(bench, stage, {2, 2});
        holdShiftOver(bench, {Qt::Key_Right, Qt::Key_Right});
        for (const int column : {1, 2, 3, 4, 5}) {
            QCOMPARE(tileIn(source(), {column, 2}) == cqb::Tile::Furniture, column >= 2 && column <= 4);
        }
        QCOMPARE(bench.document().history().count(), 1);

        bench.press(Qt::Key_V);
        const Int2 door = *source().orders.front().door;
        steerTo(bench, stage, door);
        bench.press(Qt::SHIFT | Qt::Key_F10);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) {
            bench.press(key);
        }
        QCOMPARE(source().orders.size(), 2U);
        QCOMPARE(source().orders.back().by, cqb::Opening::Kick);

        const double scale = stage.scale();
        bench.press(Qt::Key_Plus);
        QVERIFY(stage.scale() > scale);
        const QPointF centre = stage.centre();
        bench.press(Qt::CTRL | Qt::Key_Right);
        QVERIFY(stage.centre().x() > centre.x());
    }

    void keysThrowAndOrbitInTheArena()
    {
        Workbench bench;
        bench.press(Qt::CTRL | Qt::Key_2);
        const auto bombs = [&] { return bench.document().value().as<splat::Document>().bombs; };
        const std::size_t before = bombs().size();
        QVERIFY(tabTo(bench, [](const QWidget& widget) {
            return widget.accessibleName() == "Arena" && !widget.inherits("QTabBar");
        }));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Return, Qt::Key_Right, Qt::Key_Right, Qt::Key_Return}) {
            bench.press(key);
        }
        QCOMPARE(bombs().size(), before + 2);
        QVERIFY(bombs()[before + 1].at.x > bombs()[before].at.x);

        // Back at the same pixel, but seen from elsewhere.
        holdShiftOver(bench, {Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(bombs().size(), before + 2);
        bench.press(Qt::Key_Return);
        QCOMPARE(bombs().size(), before + 3);
        QVERIFY(bombs()[before + 2].at != bombs()[before].at);
    }

    void keysScrubAndSelectOnTheTimeline()
    {
        Workbench bench;
        bench.open("example:track/first-orbit");
        QVERIFY(tabTo(bench, "playbench::Timeline"));
        bench.press(Qt::Key_Up);
        bench.press(Qt::Key_Return);
        QVERIFY(bench.document().selection().starts_with("stars."));
        const double time = bench.document().playhead().time();
        QVERIFY(time > 1);
        bench.press(Qt::Key_Left);
        QCOMPARE(bench.document().playhead().time(), time);

        // The arrows are the lab's again once the pointer has gone.
        bench.press(Qt::Key_Escape);
        bench.press(Qt::Key_Left);
        QVERIFY(bench.document().playhead().time() < time);
    }
};

PLAYBENCH_TEST(KeyboardTest)

} // namespace playbench::test

#include "keyboard_test.moc"
