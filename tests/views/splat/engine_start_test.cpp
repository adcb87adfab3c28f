#include "tests/views/splat/splat_window.h"

#include <QWindow>

namespace playbench::splat {
namespace {

/// Of OpenGL's integration and driver, and of the QML modules.
QStringList loadedGraphicsPlugins()
{
    QFile maps("/proc/self/maps");
    const QString text = maps.open(QIODevice::ReadOnly) ? maps.readAll() : QString();
    QStringList plugins = text.split('\n').filter(QRegularExpression("/xcbglintegrations/|/dri/|/qml/.*\\.so"));
    plugins.replaceInStrings(QRegularExpression(".*/"), {}).removeDuplicates();
    return plugins;
}

class WindowChanges : public QObject {
public:
    explicit WindowChanges(QWidget& window) { window.installEventFilter(this); }

    int count = 0;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        count += QList{QEvent::WinIdChange, QEvent::Hide, QEvent::Show, QEvent::Resize}.contains(event->type()) ? 1 : 0;
        return false;
    }
};

} // namespace

/// It needs a process of its own, which CTest gives it.
class EngineStartTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theEngineAndTheSoundDeviceWaitForADocumentThatNeedsThem()
    {
        if (!QFile::exists("/proc/self/maps")) {
            QSKIP("it reads the loaded libraries from /proc");
        }
        // Tests have no sound server, so Qt's first use of the device is a warning.
        const QRegularExpression soundStarts("^PulseAudio");
        QTest::failOnWarning(soundStarts);
        Workbench bench;
        bench.open("example:cqb/shooter-inside");
        bench.press(Qt::Key_Space);
        QTRY_VERIFY(bench.document().playhead().time() > 0.1);
        bench.press(Qt::Key_Space);
        QCOMPARE(loadedGraphicsPlugins(), QStringList());

        const WindowChanges changes(bench.window());
        const WId window = bench.window().winId();
        openRoomWithABox(bench);
        throwAt(bench, {7, 0, 6});
        QCOMPARE(teamsSeenAt(bench, {{7.3, 0, 6}}), QList({0}));
        QVERIFY(!loadedGraphicsPlugins().filter("quick3d").isEmpty());
        QCOMPARE(changes.count, 0);
        QCOMPARE(bench.window().winId(), window);
        bench.open("example:track/first-orbit");
        QTest::ignoreMessage(QtWarningMsg, soundStarts);
        bench.press(Qt::Key_Space);
    }
};

PLAYBENCH_TEST(EngineStartTest)

} // namespace playbench::splat

#include "engine_start_test.moc"
