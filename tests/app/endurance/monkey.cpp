#include "tests/app/endurance/monkey.h"

#include "views/common/number_field.h"

#include <QApplication>
#include <QFileDialog>
#include <QScopedValueRollback>
#include <QTest>

namespace playbench::test {
namespace {

QWindow* topWindowOf(const QWidget& widget)
{
    return widget.window()->windowHandle();
}

/// Qt Test's own calls process all events each time, and drawing every step would take hours.
void sendMouse(QWindow* window, QEvent::Type type, QPoint point, Qt::MouseButton button,
               Qt::KeyboardModifiers modifiers = {})
{
    const Qt::MouseButtons held = type == QEvent::MouseButtonRelease ? Qt::NoButton : button;
    if (window != nullptr) {
        qt_handleMouseEvent(window, point, window->mapToGlobal(point), held,
                            type == QEvent::MouseMove ? Qt::NoButton : button, type, modifiers,
                            ++QTest::lastMouseTimestamp);
    }
}

void sendKey(const QPointer<QWindow>& window, QKeyCombination keys, const QString& text = {})
{
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (!window.isNull()) {
            qt_handleKeyEvent(window, type, keys.key(), keys.keyboardModifiers(), text);
        }
    }
}

/// A menu, a dialog or a tool window that has opened above the page.
QWidget* windowAbove(const QWidget& main)
{
    for (QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (above != nullptr) {
            return above;
        }
    }
    for (QWidget* other : main.findChildren<QDialog*>()) {
        if (other->isVisible()) {
            return other;
        }
    }
    return nullptr;
}

} // namespace

Monkey::Monkey(Workbench& bench, std::uint32_t seed) : m_bench(bench), m_document(bench.document()), m_random(seed)
{
    // A modal dialog or a button's menu does not return to `act`, so a timer has to find it. The queue lets the
    // timer go on when that opens another.
    const auto watch = [this] {
        const int level = QThread::currentThread()->loopLevel();
        if (level > m_levelInHand && windowAbove(m_bench.window()) != nullptr) {
            const QScopedValueRollback inHand(m_levelInHand, level);
            dealWithDialog();
        }
    };
    QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_dialogWatch, watch, Qt::QueuedConnection);
    m_dialogWatch.start(5);
}

int Monkey::below(qsizetype count)
{
    return static_cast<int>(m_random() % std::max<qsizetype>(1, count));
}

QPoint Monkey::pointIn(const QWidget& widget)
{
    const QRect area = widget.visibleRegion().boundingRect();
    const int x = below(area.width());
    return widget.mapTo(widget.window(), area.topLeft() + QPoint(x, below(area.height())));
}

/// Small controls are chosen as often as large ones.
QWidget& Monkey::somewhere(QWidget& top)
{
    QList<QWidget*> widgets = top.findChildren<QWidget*>();
    widgets.removeIf([&](const QWidget* widget) { return !widget->isVisible() || widget->window() != top.window(); });
    for (int attempt = 0; attempt < 10 && !widgets.isEmpty(); ++attempt) {
        if (QWidget* widget = oneOf(widgets); !widget->visibleRegion().isEmpty()) {
            return *widget;
        }
    }
    return top;
}

void Monkey::click(QWidget& widget)
{
    const QPointer window = topWindowOf(widget);
    const QPoint point = pointIn(widget);
    const auto modifiers =
        oneOf(std::array{Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier});
    const int kind = below(10);
    const Qt::MouseButton button = kind == 1 ? Qt::RightButton : Qt::LeftButton;
    QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval;
    sendMouse(window, QEvent::MouseMove, point, Qt::NoButton);
    for (int clicks = kind == 0 ? 2 : 1; clicks > 0; --clicks) {
        sendMouse(window, QEvent::MouseButtonPress, point, button, modifiers);
        sendMouse(window, QEvent::MouseButtonRelease, point, button, modifiers);
    }
}

void Monkey::drag(QWidget& widget)
{
    QWindow* window = topWindowOf(widget);
    const auto button =
        oneOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    QPoint point = pointIn(widget);
    QTest::lastMouseTimestamp += QTest::mouseDoubleClickInterval;
    sendMouse(window, QEvent::MouseMove, point, Qt::NoButton);
    sendMouse(window, QEvent::MouseButtonPress, point, button);
    for (int moves = 1 + below(2); moves > 0; --moves) {
        point.setX(std::clamp(point.x() + below(161) - 80, 1, window->width() - 1));
        point.setY(std::clamp(point.y() + below(161) - 80, 1, window->height() - 1));
        sendMouse(window, QEvent::MouseMove, point, button);
        maybeLetTimePass();
        // Undo, Delete or another tool in the middle of a drag.
        if (below(8) == 0) {
            pressCommand();
        }
    }
    sendMouse(window, QEvent::MouseButtonRelease, point, button);
}

void Monkey::wheel(QWidget& widget)
{
    const QPoint point = pointIn(widget);
    QWheelEvent event(point, widget.window()->mapToGlobal(point), {},
                      {0, (below(7) - 3) * QWheelEvent::DefaultDeltasPerStep}, {}, {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(topWindowOf(widget), &event);
}

void Monkey::pressCommand()
{
    MainWindow& window = m_bench.window();
    const QList<QAction*> history{window.findChild<QAction*>("edit.undo"), window.findChild<QAction*>("edit.undo"),
                                  window.findChild<QAction*>("edit.redo")};
    QAction* command = oneOf(below(3) == 0 ? history : m_bench.page().commands().startingWith({}));
    if (const QKeySequence keys = command->shortcut(); !keys.isEmpty()) {
        sendKey(window.windowHandle(), keys[0]);
    } else if (command->isEnabled()) {
        command->trigger();
    }
}

void Monkey::pressKey(QWidget& top)
{
    static constexpr std::array keys{Qt::Key_Tab,   Qt::Key_Backtab, Qt::Key_Up,     Qt::Key_Down,    Qt::Key_Left,
                                     Qt::Key_Right, Qt::Key_Return,  Qt::Key_Escape, Qt::Key_Delete,  Qt::Key_Insert,
                                     Qt::Key_Space, Qt::Key_F,       Qt::Key_J,      Qt::Key_PageDown};
    const Qt::Key key = oneOf(keys);
    sendKey(topWindowOf(top), (below(6) == 0 ? Qt::ShiftModifier : Qt::NoModifier) | key);
}

void Monkey::typeInField()
{
    QList<LineField*> fields = m_bench.page().findChildren<LineField*>();
    fields.removeIf([](const LineField* field) { return !field->isVisible() || !field->isEnabled(); });
    if (fields.isEmpty()) {
        return;
    }
    LineField& field = *oneOf(fields);
    const QString text = oneOf(QStringList{"0", "1", "-1", "0.5", "7", "1e300", "", "x", "<b>", "[]",
                                           field.text().left(12) + "/2", field.text().left(12) + "+1"});
    field.setFocus();
    field.selectAll();
    sendKey(topWindowOf(field), Qt::Key_Backspace);
    sendKey(topWindowOf(field), Qt::Key_unknown, text);
    sendKey(topWindowOf(field), Qt::Key_Return);
}

void Monkey::dealWithDialog()
{
    QWidget& above = *windowAbove(m_bench.window());
    const int choice = qobject_cast<QFileDialog*>(&above) != nullptr ? 0 : below(4);
    if (choice == 0) {
        above.close();
    } else if (choice == 1) {
        pressKey(above);
    } else {
        click(somewhere(above));
    }
}

/// Results arrive and frames are drawn only here, so many actions meet a view that is out of date.
void Monkey::maybeLetTimePass()
{
    constexpr int actionsPerFrame = 30;
    if (below(actionsPerFrame) == 0) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Monkey::act()
{
    maybeLetTimePass();
    MainWindow& window = m_bench.window();
    if (windowAbove(window) != nullptr) {
        dealWithDialog();
        return;
    }
    // Some commands open a copy in a tab of its own.
    for (const auto& other : Workspace::Documents(window.workspace().all())) {
        if (other.get() != &m_document) {
            window.workspace().remove(*other);
        }
    }
    window.workspace().setCurrent(&m_document);
    if (!window.isActiveWindow()) {
        // With no window manager, nothing else hands the focus back.
        window.activateWindow();
        QCoreApplication::processEvents();
    }
    // The tool bar could close the document, or save it.
    if (!m_bench.page().isAncestorOf(QApplication::focusWidget())) {
        m_bench.page().setFocus();
    }

    QWidget& target = below(5) < 2 ? *m_bench.page().findChild<QWidget*>("stage") : somewhere(m_bench.page());
    const int choice = below(100);
    if (choice < 35) {
        click(target);
    } else if (choice < 50) {
        drag(target);
    } else if (choice < 55) {
        wheel(target);
    } else if (choice < 82) {
        pressCommand();
    } else if (choice < 94) {
        pressKey(window);
    } else {
        typeInField();
    }
}

void Monkey::rest()
{
    while (QWidget* above = windowAbove(m_bench.window())) {
        above->close();
    }
    m_bench.window().workspace().setCurrent(&m_document);
    m_document.playhead().pause();
    // Work that ends later could edit the document once more.
    for (LatestJob* job : m_bench.page().view()->findChildren<LatestJob*>() + m_document.findChildren<LatestJob*>()) {
        job->cancel();
    }
    m_bench.page().setFocus();
}

} // namespace playbench::test
