#include "app/gui/main_window.h"
#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "core/formats/document_file.h"
#include "core/splat/document.h"
#include "core/track/track_document.h"
#include "tests/bench/bench.h"
#include "tests/bench/window_program.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

#include <QEventLoop>
#include <fmt/core.h>

#include <ctime>

namespace playbench {
namespace {

/// Every star is locked, as after an import.
Value chartOf(int stars)
{
    track::Document chart;
    chart.stars = stars;
    for (int star = 0; star < stars; ++star) {
        chart.locks.edit().push_back({.beat = static_cast<double>(star), .ring = track::Ring::Medium});
    }
    return Value::of(chart);
}

Value matchOf(int bombs)
{
    splat::Document match = test::example("splat/skate-yard").as<splat::Document>();
    match.bombs = {};
    Random random(7);
    for (int bomb = 0; bomb < bombs; ++bomb) {
        const double x = random.between(0, match.room->x);
        match.bombs.edit().push_back(
            {.time = bomb / 2.0, .at = {x, 0, random.between(0, match.room->z)}, .team = bomb % 2});
    }
    return Value::of(match);
}

/// Rooms on one side of a corridor, each with a door, a cabinet and, in every third, a suspect.
Value corridorOf(int rooms)
{
    constexpr int pitch = 7;
    const auto repeated = [rooms](const std::string& piece) {
        std::string row = "#";
        for (int room = 0; room < rooms; ++room) {
            row += piece;
        }
        row.back() = '#';
        return toJsonString(row);
    };
    std::string suspects;
    for (int room = 0; room < rooms; room += 3) {
        suspects +=
            fmt::format(R"({}{{"at": [{}, 1], "behaviour": "surrenders"}})", room > 0 ? "," : "", (room * pitch) + 2);
    }
    const std::string wall = repeated("#######");
    const std::string floor = repeated("......#");
    const std::string corridor = repeated(",,,,,,,");
    const std::string map = fmt::format("[{0},{1},{2},{1},{1},{3},{4},{4},{0}]", wall, floor, repeated(".....f#"),
                                        repeated("###D###"), corridor);
    return test::example("cqb/team-entry", {{"map", map},
                                            {"squad", R"([{"at": [1, 6]}, {"at": [2, 7]}])"},
                                            {"suspects", '[' + suspects + ']'},
                                            {"civilians", "[]"},
                                            {"expect", "[]"},
                                            {"orders", R"([{"do": "clear"}])"},
                                            {"timeLimit", "3600"}});
}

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

void timeDocument(MainWindow& window, const char* title, const Value& value, const Assignment& edit)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("bench.json");
    test::must(saveDocument(value, path.toStdString()));
    fmt::print("{}\n    {:<12}{:>11}{:>11}\n", title, "", "until shown", "UI held");
    timeAction(window, "open", [&] { window.files().open({path}); });
    OpenDocument& document = *window.workspace().current();
    timeAction(window, "edit", [&] { document.set(edit.path, edit.json); });
    timeAction(window, "undo", [&] { document.history().undo(); });
    timeAction(window, "seek", [&] { document.playhead().seek(0.61 * document.playhead().end()); });
    timeAction(window, "step", [&] { window.tabs().current()->view()->step(1); });
    timeAction(window, "save", [&] { window.saver().save(document); });
    timeAction(window, "close", [&] { window.saver().close(document); });
}

void windowActions()
{
    const bench::WindowProgram program("xcb");
    MainWindow window;
    timeAction(window, "start page", [&] { window.show(); });
    timeDocument(window, "A chart of 500 stars", chartOf(500), {"bpm", "133"});
    timeDocument(window, "A chart of 5,000 stars", chartOf(5000), {"bpm", "133"});
    timeDocument(window, "A building of 10 rooms", corridorOf(10), {"doctrine.speed", "110"});
    timeDocument(window, "A building of 100 rooms", corridorOf(100), {"doctrine.speed", "110"});
    timeDocument(window, "A match of 300 bombs, which starts the 3D engine", matchOf(300), {"seed", "9"});
    timeDocument(window, "A match of 3,000 bombs", matchOf(3000), {"seed", "9"});
}

PLAYBENCH_BENCHMARK(windowActions);

} // namespace
} // namespace playbench
