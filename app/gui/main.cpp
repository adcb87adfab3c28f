#include "app/gui/application.h"
#include "app/gui/screenshot.h"
#include "app/gui/session.h"

#include <QCommandLineParser>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>

#include <cmath>
#include <iostream>

namespace playbench {
namespace {

struct Request {
    QStringList documents;
    std::optional<QString> screenshot;
    std::optional<double> time;
    std::optional<ThemeName> theme;
    std::optional<QLocale::Language> language;
};

/// None when the option is not given.
template <typename T>
Result<std::optional<T>> chosen(const QCommandLineParser& parser, const QString& option, const QMap<QString, T>& names)
{
    if (parser.isSet(option) && !names.contains(parser.value(option))) {
        return fail(QStringLiteral("--%1: expected %2, found %3")
                        .arg(option, names.keys().join(" or "), parser.value(option))
                        .toStdString());
    }
    return parser.isSet(option) ? std::optional(names[parser.value(option)]) : std::nullopt;
}

/// Ends the program after --help or --version.
Result<Request> readCommandLine()
{
    const QCommandLineOption screenshot("screenshot", Application::tr("Save a picture of the window and exit."),
                                        "OUT.png");
    const QCommandLineOption at("at", Application::tr("The playhead's time in the picture."), "SECONDS");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Application::tr("Design, debug and export rhythm tracks, ink splats and CQB doctrine.") +
        "\n\n  playbench song.track.json level.glb\n  playbench example:cqb/office --at 12 --screenshot office.png");
    parser.addPositionalArgument("DOC", Application::tr("Documents to open: paths, or example:NAME."), "[DOC...]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({screenshot,
                       at,
                       {"theme", Application::tr("The theme for this run: dark or light."), "NAME"},
                       {"language", Application::tr("The language for this run: en or ko."), "CODE"}});
    // `process` alone would exit with 1 on bad usage.
    if (!parser.parse(Application::arguments())) {
        return fail(parser.errorText().toStdString());
    }
    parser.process(Application::arguments());

    const auto theme = chosen(parser, "theme", themesByName());
    const auto language = chosen(parser, "language", languagesByName());
    if (!theme || !language) {
        return fail(theme ? language.error() : theme.error());
    }
    Request request{.documents = parser.positionalArguments(), .theme = *theme, .language = *language};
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

void applyRequestedAppearance(const Request& request)
{
    const Appearance stored = storedAppearance();
    const Appearance wanted{request.theme.value_or(stored.theme), request.language.value_or(stored.language)};
    if (wanted != appliedAppearance()) {
        applyAppearance(wanted);
    }
}

/// The picture owes nothing to the user's settings, and leaves no trace in them.
Status takeScreenshot(const Request& request)
{
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    applyRequestedAppearance(request);
    MainWindow window;
    window.files().open(request.documents);
    window.show();
    return saveScreenshot(window, *request.screenshot, request.time);
}

Status runWorkbench(const Request& request)
{
    if (request.screenshot) {
        return takeScreenshot(request);
    }
    applyRequestedAppearance(request);
    MainWindow window;
    window.resize(QSize(1440, 860).boundedTo(window.screen()->availableSize()));
    Session session(window);
    QTimer::singleShot(0, &session, [&] { session.resume(request.documents); });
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
    QCoreApplication::setOrganizationName("Playbench");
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
