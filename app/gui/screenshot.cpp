#include "app/gui/screenshot.h"

#include "app/gui/message_bar.h"
#include "core/formats/files.h"

#include <QBuffer>
#include <QEventLoop>
#include <QFileInfo>

namespace playbench {
namespace {

void runEventsFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

Status saveScreenshot(MainWindow& window, const QString& path, std::optional<double> time)
{
    while (window.isBusy()) {
        runEventsFor(10);
    }
    if (const QString message = window.messages().text(); !message.isEmpty() && window.messages().isError()) {
        return fail(message.toStdString());
    }
    if (const DocumentPage* page = window.tabs().current(); page != nullptr && time) {
        page->document().playhead().seek(*time);
    }
    constexpr int timeForLayoutsAndQueuedFrames = 300;
    runEventsFor(timeForLayoutsAndQueuedFrames);

    return writeFile(path.toStdString(), [&](const Sink& sink) -> Status {
        QBuffer picture;
        if (!window.grab().save(&picture, qPrintable(QFileInfo(path).suffix()))) {
            return fail("the name must end in the suffix of a picture format, such as .png");
        }
        sink(picture.data().toStdString());
        return {};
    });
}

} // namespace playbench
