#include "app/gui/main_window.h"
#include "core/formats/document_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/window_program.h"
#include "tests/bench/workloads.h"
#include "tests/support/test.h"

#include <QEventLoop>
#include <QFileDialog>
#include <fmt/core.h>

#include <ctime>

namespace playbench {
namespace {

double millisecondsOfThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) * 1e-6);
}

/// Prints the time until the window has caught up and drawn, and the longest that the UI thread worked without a break.
void timeAction(MainWindow& window, const char* name, const std::function<void()>& act)
{
    double longest = 0;
    double last = millisecondsOfThisThread();
    const auto takeBreath = [&] {
        const double now = millisecondsOfThisThread();
        longest = std::max(longest, now - std::exchange(last, now));
    };
    QTimer breaths;
    breaths.setTimerType(Qt::PreciseTimer);
    QObject::connect(&breaths, &QTimer::timeout, takeBreath);
    breaths.start(1);
    QElapsedTimer clock;
    clock.start();
    act();
    do {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    } while (window.isBusy());
    QCoreApplication::processEvents();
    const qint64 elapsed = clock.elapsed();
    // What is drawn a frame later counts towards the longest stretch.
    QTest::qWait(60);
    takeBreath();
    fmt::print("    {:<12}{:>8} ms{:>8.0f} ms\n", name, elapsed, longest);
}

void exportOnce(MainWindow& window, OpenDocument& document, const QString& path)
{
    QTimer::singleShot(0, &window, [&] {
        auto* dialog = window.findChild<QFileDialog*>();
        dialog->selectFile(path);
        static_cast<QDialog*>(dialog)->accept();
    });
    window.exporter().askAndExport(document);
    window.exporter().finish();
}

void timeDocument(MainWindow& window, const bench::Workload& work)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("bench.json");
    const QString exported = folder.filePath(QStringLiteral("export.") + work.exchangeFormat);
    test::must(saveDocument(work.document, path.toStdString()));
    fmt::print("{}\n    {:<12}{:>11}{:>11}\n", work.title, "", "until shown", "UI held");
    timeAction(window, "open", [&] { window.files().open({path}); });
    OpenDocument& document = *window.workspace().current();
    timeAction(window, "edit", [&] { document.set(work.edit.path, work.edit.json); });
    timeAction(window, "undo", [&] { document.history().undo(); });
    timeAction(window, "seek", [&] { document.playhead().seek(0.61 * document.playhead().end()); });
    timeAction(window, "step", [&] { window.tabs().current()->view()->step(1); });
    timeAction(window, "save", [&] { window.saver().save(document); });
    exportOnce(window, document, exported);
    timeAction(window, "export", [&] { window.exporter().exportAgain(document); });
    timeAction(window, "close", [&] { window.saver().close(document); });
    timeAction(window, "import", [&] { window.files().open({exported}); });
    timeAction(window, "close that", [&] { window.workspace().remove(*window.workspace().current()); });
}

void windowActions()
{
    const bench::WindowProgram program("xcb");
    MainWindow window;
    timeAction(window, "start page", [&] { window.show(); });
    for (const bench::Workload& work : bench::allWorkloads()) {
        timeDocument(window, work);
    }
}

PLAYBENCH_BENCHMARK(windowActions);

} // namespace
} // namespace playbench
