#include "app/gui/waiting.h"

#include <QApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QTimer>

namespace playbench {

void waitFor(LatestJob& job, QWidget& window, const QString& label)
{
    QEventLoop loop;
    QObject::connect(&job, &LatestJob::busyChanged, &loop, &QEventLoop::quit);
    if (job.isBusy()) {
        constexpr int unnoticedMilliseconds = 400;
        QTimer::singleShot(unnoticedMilliseconds, &loop, &QEventLoop::quit);
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    }
    if (job.isBusy()) {
        QProgressDialog progress(label, QApplication::translate("Waiting", "Cancel"), 0, 0, &window);
        progress.setWindowModality(Qt::ApplicationModal);
        QObject::connect(&progress, &QProgressDialog::canceled, &job, &LatestJob::cancel);
        progress.show();
        while (job.isBusy()) {
            loop.exec();
        }
    }
}

} // namespace playbench
