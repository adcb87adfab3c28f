#include "tests/support/workbench.h"

#include "app/gui/message_bar.h"

#include <QApplication>
#include <QFileDialog>
#include <QJsonDocument>
#include <QScrollArea>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>
#include <QToolButton>

namespace playbench::test {
namespace {

constexpr int patienceMilliseconds = 120'000;

QWindow* windowOf(const QWidget& widget)
{
    return widget.window()->windowHandle();
}

QWindow* windowWithKeys(const QWidget& main)
{
    for (const QWidget* above : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
        if (above != nullptr) {
            return windowOf(*above);
        }
    }
    return windowOf(main);
}

/// Scrolls to the point as a user would, and gives it in the window's coordinates.
QPoint reach(QWidget& widget, QPoint position)
{
    for (QWidget* parent = widget.parentWidget(); parent != nullptr; parent = parent->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(parent); area != nullptr && area->widget()->isAncestorOf(&widget)) {
            const QPoint inArea = widget.mapTo(area->widget(), position);
            area->ensureVisible(inArea.x(), inArea.y(), 0, 20);
        }
    }
    QWidget* top = widget.window();
    const QPoint inWindow = widget.mapTo(top, position);
    const QWidget* under = top->childAt(inWindow);
    if (&widget != top && under != &widget && !widget.isAncestorOf(under)) {
        qFatal("%s \"%s\" is covered or out of view at %d, %d", widget.metaObject()->className(),
               qPrintable(widget.objectName()), position.x(), position.y());
    }
    return inWindow;
}

void makeActive(QWidget& window)
{
    // With no window manager, nothing else hands out the focus.
    if (QTest::qWaitForWindowExposed(&window, patienceMilliseconds)) {
        window.activateWindow();
    }
    // A dialog already counts as active while its parent has the focus, and would lose the first keys to it.
    const auto hasFocus = [&] {
        if (QGuiApplication::focusWindow() != window.windowHandle()) {
            window.activateWindow();
        }
        return QGuiApplication::focusWindow() == window.windowHandle();
    };
    if (!QTest::qWaitFor(hasFocus, patienceMilliseconds)) {
        qFatal("the window did not get the focus");
    }
}

} // namespace

Workbench::Profile::Profile(Start start)
{
    if (start == Start::First) {
        QSettings().clear();
        QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    }
}

Workbench::Workbench(Start start) : m_profile(start)
{
    m_window.show();
    activate();
}

void Workbench::resume()
{
    m_session.resume({});
    settle();
}

void Workbench::waitForRecoveryCopies()
{
    if (!QTest::qWaitFor([this] { return !m_session.recovery().isBehind(); }, patienceMilliseconds)) {
        qFatal("the recovery copies were not written");
    }
}

void Workbench::activate()
{
    if (!m_window.isActiveWindow() && m_window.isVisible()) {
        makeActive(m_window);
    }
}

DocumentPage& Workbench::page()
{
    if (m_window.tabs().current() == nullptr) {
        qFatal("no document shows. The message bar says: %s", qPrintable(message()));
    }
    return *m_window.tabs().current();
}

QString Workbench::message() const
{
    return m_window.messages().text();
}

QWidget& Workbench::findVisible(const QMetaObject& type, const QString& name)
{
    for (QWidget* widget : m_window.findChildren<QWidget*>(name)) {
        if (widget->isVisible() && widget->metaObject()->inherits(&type)) {
            return *widget;
        }
    }
    qFatal("no %s \"%s\" is visible", type.className(), qPrintable(name));
}

void Workbench::settle()
{
    if (!QTest::qWaitFor([this] { return !m_window.isBusy(); }, patienceMilliseconds)) {
        qFatal("the window's background work did not end");
    }
    QTest::qWait(5);
    if (QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr) {
        activate();
    }
}

void Workbench::clickExample(const QString& name)
{
    click(find("example:" + name));
}

void Workbench::open(const QString& source)
{
    m_window.files().open({source});
    settle();
}

void Workbench::click(QWidget& widget, QPoint position, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    const QPoint point = reach(widget, position);
    QTest::mouseMove(windowOf(widget), point);
    QTest::mouseClick(windowOf(widget), button, modifiers, point);
    settle();
}

void Workbench::doubleClick(QWidget& widget, QPoint position)
{
    QTest::mouseDClick(windowOf(widget), Qt::LeftButton, {}, reach(widget, position));
    settle();
}

void Workbench::drag(QWidget& widget, const QList<QPoint>& points, Qt::MouseButton button)
{
    QWindow* window = windowOf(widget);
    QTest::mouseMove(window, reach(widget, points.front()));
    QTest::mousePress(window, button, {}, reach(widget, points.front()));
    for (const QPoint point : points.sliced(1)) {
        QTest::mouseMove(window, widget.mapTo(widget.window(), point));
    }
    QTest::mouseRelease(window, button, {}, widget.mapTo(widget.window(), points.back()));
    settle();
}

void Workbench::hover(QWidget& widget, QPoint position)
{
    QTest::mouseMove(windowOf(widget), reach(widget, position));
    settle();
}

void Workbench::wheel(QWidget& widget, QPoint position, int notches)
{
    const QPoint point = reach(widget, position);
    QWheelEvent event(point, widget.mapToGlobal(position), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                      Qt::NoScrollPhase, false);
    // Only an event that seems to come from the system is passed on to parents.
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(windowOf(widget), &event);
    settle();
}

void Workbench::press(QKeyCombination keys)
{
    QTest::keyClick(windowWithKeys(m_window), keys.key(), keys.keyboardModifiers());
    settle();
}

void Workbench::type(const QString& text)
{
    for (const char letter : text.toLatin1()) {
        QTest::keyClick(windowWithKeys(m_window), letter);
    }
}

void Workbench::runCommand(const QString& words)
{
    whenDialogOpens([this, words](QDialog& dialog) {
        type(words);
        QTest::keyClick(windowOf(dialog), Qt::Key_Return);
    });
    press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
    settle();
}

void Workbench::clickCommand(const QString& id)
{
    for (QToolButton* button : m_window.findChildren<QToolButton*>()) {
        if (button->isVisible() && button->defaultAction() != nullptr && button->defaultAction()->objectName() == id) {
            click(*button);
            return;
        }
    }
    qFatal("no button for %s is visible", qPrintable(id));
}

void Workbench::enter(const QString& path, const QString& text)
{
    click(find(path));
    press(Qt::CTRL | Qt::Key_A);
    type(text);
    press(Qt::Key_Return);
}

void Workbench::whenDialogOpens(const std::function<void(QDialog&)>& answer)
{
    auto* poll = new QTimer(&m_window);
    QObject::connect(poll, &QTimer::timeout, poll,
                     [poll, answer, earlier = QPointer(QApplication::activeModalWidget())] {
                         auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
                         if (dialog != nullptr && dialog != earlier) {
                             poll->stop();
                             makeActive(*dialog);
                             answer(*dialog);
                         }
                     });
    poll->start(10);
}

void Workbench::chooseFileWhenAsked(const QString& path)
{
    whenDialogOpens([this, path](QDialog& dialog) {
        QTest::keyClick(windowOf(dialog), Qt::Key_A, Qt::ControlModifier);
        type(path);
        if (QWidget* completions = QApplication::activePopupWidget()) {
            completions->hide();
        }
        QTest::keyClick(windowOf(dialog), Qt::Key_Return);
    });
}

QJsonObject Workbench::exportJson()
{
    QFile file(scratchFile(QStringLiteral("export%1.json").arg(++m_exports)));
    chooseFileWhenAsked(file.fileName());
    press(Qt::CTRL | Qt::Key_E);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("nothing was exported. The message bar says: %s", qPrintable(message()));
    }
    return QJsonDocument::fromJson(file.readAll()).object();
}

} // namespace playbench::test
