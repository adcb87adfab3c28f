#include "tests/views/looks/tour.h"

#include "views/common/findings_panel.h"
#include "views/common/inspector.h"
#include "views/common/object_model.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QTabWidget>
#include <QTest>
#include <QTimer>
#include <QToolButton>

namespace playbench::test {
namespace {

constexpr const char* smallTiledMap = R"({"type": "map", "orientation": "orthogonal", "width": 3, "height": 3,
    "tilewidth": 32, "tileheight": 32, "layers": [
        {"type": "tilelayer", "name": "walls", "width": 3, "height": 3, "data": [1, 1, 1, 1, 0, 1, 1, 2, 1]}]})";

class Tour {
public:
    Tour(Workbench& bench, const TourVisit& visit) : m_bench(bench), m_visit(visit) {}

    void run()
    {
        show("start");
        visitLab("track/event-horizon", 21.9, "layout", "classic");
        m_bench.document().history().undo();
        m_bench.settle();
        // Slowly, so that no grade is caught fading.
        m_bench.document().playhead().setRate(0.01);
        command("track.autoplay").trigger();
        show("playtest");
        m_bench.document().playhead().pause();
        visitLab("splat/skate-yard", 6.5, "bombs.0.at", "[0, 90, 0]");
        visitLab("cqb/warehouse", 14, "orders.0.unit", "\"nobody\"");
        command("cqb.plots").trigger();
        m_bench.document().history().undo();
        show("plots");
        visitPopup("code", [this] { m_bench.window().findChild<QToolButton*>("rule:enlarge")->click(); });

        QFile map(m_bench.scratchFile("plan.tmj"));
        QVERIFY(map.open(QIODevice::WriteOnly) && map.write(smallTiledMap) > 0 && map.flush());
        m_bench.open(map.fileName());
        show("import");
        for (QAction* action : m_bench.window().actions() + m_bench.page().actions()) {
            if (action->objectName() == "edit.history" || action->objectName() == "help.firstSteps") {
                action->trigger();
            }
        }
        show("history");
        QWidget& stage = m_bench.find("stage");
        visitPopup("orders", [&] { m_bench.click(stage, Qt::RightButton); });
        visitDialogs();
    }

private:
    template <typename Widget> QList<Widget*> visibleOnes()
    {
        QList<Widget*> found = m_bench.window().findChildren<Widget*>();
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return found;
    }

    QAction& command(const QString& id) { return *m_bench.page().commands().find(id); }

    void show(const QString& name, QWidget* part = nullptr)
    {
        constexpr int timeForQueuedFrames = 60;
        m_bench.settle();
        QTest::qWait(timeForQueuedFrames);
        m_visit(m_prefix + name, part != nullptr ? *part : m_bench.window());
    }

    /// The assignment gives the document a finding.
    void visitLab(const QString& example, double time, const std::string& path, const std::string& json)
    {
        m_prefix = example.section('/', 0, 0) + '-';
        m_bench.open("example:" + example);
        m_bench.document().playhead().seek(time);
        visitTabs();
        visitMenus();
        visitDialogs();
        visitObjects();
        m_bench.document().set(path, json);
        m_bench.settle();
        auto* findings = m_bench.page().findChild<FindingsPanel*>();
        findings->setCurrentRow(0);
        show("findings");
    }

    /// Tab widgets turn together, so that few pictures show all pages, but one waits for those inside it.
    bool turnTabs()
    {
        QList<QTabWidget*> unfinished = visibleOnes<QTabWidget>();
        unfinished.removeIf([](const QTabWidget* tabs) { return tabs->currentIndex() + 1 == tabs->count(); });
        for (QTabWidget* tabs : unfinished) {
            const auto isInside = [tabs](QWidget* other) { return other != tabs && tabs->isAncestorOf(other); };
            if (std::ranges::none_of(unfinished, isInside)) {
                tabs->setCurrentIndex(tabs->currentIndex() + 1);
            }
        }
        return !unfinished.isEmpty();
    }

    void visitTabs()
    {
        int turn = 0;
        do {
            show(QStringLiteral("tabs%1").arg(turn++));
        } while (turnTabs());
    }

    void visitObjects()
    {
        OpenDocument& document = m_bench.document();
        auto& inspector = m_bench.find<Inspector>();
        for (const Row& row : document.value().type().rows) {
            if (isObjectList(row)) {
                const bool isEmpty = whole(document.value()).member(row).size() == 0;
                if (isEmpty) {
                    document.appendItem(row.key, m_bench.page().view()->newItem(row.key));
                }
                document.select(itemPath(row.key, 0));
                show(QStringLiteral("object-") + row.key, &inspector);
                if (isEmpty) {
                    document.history().undo();
                }
            }
        }
        document.select({});
        for (QToolButton* heading : visibleOnes<QToolButton>()) {
            const auto isFolded = [](const QWidget* part) { return part->isHidden(); };
            if (heading->property("role") == "section" &&
                std::ranges::any_of(heading->parent()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly), isFolded)) {
                heading->click();
            }
        }
        show("inspector", inspector.widget());
    }

    void visitMenus()
    {
        int count = 0;
        const auto visitMenu = [&](QMenu* menu) {
            visitPopup(QStringLiteral("menu%1").arg(count++), [&] { menu->popup(m_bench.window().pos()); });
        };
        for (const QAction* title : m_bench.window().menuBar()->actions()) {
            if (title->isVisible()) {
                visitMenu(title->menu());
            }
        }
        for (const QToolButton* button : m_bench.page().findChildren<QToolButton*>()) {
            if (button->menu() != nullptr) {
                visitMenu(button->menu());
            }
        }
    }

    void visitDialogs()
    {
        for (QAction* action : m_bench.window().actions() + m_bench.page().actions()) {
            const QString id = action->objectName();
            if (action->isEnabled() && (action->text().endsWith(u'…') || id == "help.about") && !m_seen.contains(id)) {
                m_seen.insert(id);
                visitPopup("dialog-" + id, [action] { action->trigger(); });
            }
        }
    }

    /// `open` may or may not wait for its window to close.
    void visitPopup(const QString& name, const std::function<void()>& open)
    {
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, [&] {
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (window != &m_bench.window() && window->isVisible() && window->windowType() != Qt::ToolTip) {
                    poll.stop();
                    const auto isIdle = [window] {
                        return std::ranges::none_of(window->findChildren<LatestJob*>(), &LatestJob::isBusy);
                    };
                    QVERIFY(QTest::qWaitForWindowExposed(window) && QTest::qWaitFor(isIdle, 60'000));
                    QTest::qWait(30);
                    m_visit(m_prefix + name, *window);
                    window->close();
                    return;
                }
            }
        });
        poll.start(10);
        open();
        QVERIFY2(QTest::qWaitFor([&] { return !poll.isActive(); }, 20'000), qPrintable(name + " opened no window"));
        m_bench.settle();
    }

    Workbench& m_bench;
    const TourVisit& m_visit;
    QString m_prefix;
    QSet<QString> m_seen;
};

} // namespace

void tourEveryPanel(Workbench& bench, const TourVisit& visit)
{
    Tour(bench, visit).run();
}

} // namespace playbench::test
