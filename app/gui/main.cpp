#include "app/gui/application.h"
#include "app/gui/screenshot.h"

#include <QCommandLineParser>
#include <QScreen>

#include <cmath>
#include <iostream>

namespace playbench {
namespace {

constexpr int badInput = 2;

int refuse(const std::string& message)
{
    std::cerr << "playbench: " << message << '\n';
    return badInput;
}

int runWorkbench()
{
    const QCommandLineOption screenshot("screenshot", Application::tr("Save a picture of the window and exit."),
                                        "OUT.png");
    const QCommandLineOption at("at", Application::tr("The playhead's time in the picture."), "SECONDS", "0");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Application::tr("Design, debug and export rhythm tracks, ink splats and CQB doctrine."));
    parser.addPositionalArgument("DOC", Application::tr("Documents to open: paths, or example:NAME."), "[DOC...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({screenshot, at});
    // `process` alone would exit with 1 on bad usage.
    if (!parser.parse(Application::arguments())) {
        return refuse(parser.errorText().toStdString());
    }
    parser.process(Application::arguments());
    bool isNumber = false;
    const double time = parser.value(at).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(time)) {
        return refuse("--at: expected seconds, found " + parser.value(at).toStdString());
    }

    MainWindow window;
    window.files().open(parser.positionalArguments());
    if (!parser.isSet(screenshot)) {
        window.resize(QSize(1440, 860).boundedTo(window.screen()->availableSize()));
        window.show();
        return Application::exec();
    }
    window.show();
    const Status saved =
        saveScreenshot(window, parser.value(screenshot), parser.isSet(at) ? std::optional(time) : std::nullopt);
    return saved ? 0 : refuse(saved.error().message());
}

} // namespace
} // namespace playbench

int main(int argc, char** argv)
{
    const playbench::Application application(argc, argv);
    return playbench::runWorkbench();
}
