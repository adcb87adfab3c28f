#include "app/gui/application.h"
#include "app/gui/screenshot.h"

#include <QCommandLineParser>
#include <QScreen>

#include <cmath>
#include <iostream>

namespace playbench {
namespace {

struct Request {
    QStringList documents;
    std::optional<QString> screenshot;
    std::optional<double> time;
};

/// Ends the program after --help or --version.
Result<Request> readCommandLine()
{
    const QCommandLineOption screenshot("screenshot", Application::tr("Save a picture of the window and exit."),
                                        "OUT.png");
    const QCommandLineOption at("at", Application::tr("The playhead's time in the picture."), "SECONDS");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Application::tr("Design, debug and export rhythm tracks, ink splats and CQB doctrine."));
    parser.addPositionalArgument("DOC", Application::tr("Documents to open: paths, or example:NAME."), "[DOC...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({screenshot, at});
    // `process` alone would exit with 1 on bad usage.
    if (!parser.parse(Application::arguments())) {
        return fail(parser.errorText().toStdString());
    }
    parser.process(Application::arguments());

    Request request{parser.positionalArguments()};
    if (parser.isSet(screenshot)) {
        request.screenshot = parser.value(screenshot);
    }
    if (parser.isSet(at)) {
        bool isNumber = false;
        request.time = parser.value(at).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(*request.time)) {
            return fail("--at: expected seconds, found " + parser.value(at).toStdString());
        }
    }
    return request;
}

Status runWorkbench(const Request& request)
{
    MainWindow window;
    window.files().open(request.documents);
    if (request.screenshot) {
        window.show();
        return saveScreenshot(window, *request.screenshot, request.time);
    }
    window.resize(QSize(1440, 860).boundedTo(window.screen()->availableSize()));
    window.show();
    Application::exec();
    return {};
}

/// Without one, Qt would abort with a message about plug-ins.
bool lacksDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               qEnvironmentVariableIsEmpty);
#else
    return false;
#endif
}

Status runProgram(int argc, char** argv)
{
    QCoreApplication::setApplicationName("Playbench");
    QCoreApplication::setApplicationVersion(PLAYBENCH_VERSION);
    if (lacksDisplay()) {
        const QCoreApplication application(argc, argv);
        return readCommandLine().and_then([](const Request& /*request*/) -> Status {
            return fail("there is no display; for --screenshot without one, start it with xvfb-run");
        });
    }
    const Application application(argc, argv);
    return readCommandLine().and_then(runWorkbench);
}

} // namespace
} // namespace playbench

int main(int argc, char** argv)
{
    const playbench::Status status = playbench::runProgram(argc, argv);
    if (!status) {
        std::cerr << "playbench: " << status.error().message() << '\n';
    }
    return status ? 0 : 2;
}
