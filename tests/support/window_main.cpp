#include "app/gui/application.h"
#include "tests/support/test.h"

#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    // Tests make no noise: one that needs a sound server starts its own at this address.
    const QTemporaryDir soundFolder;
    qputenv("PULSE_SERVER", "unix:" + soundFolder.filePath("native").toLocal8Bit());
    const playbench::Application application(argc, argv);
    return playbench::test::runSuites(QCoreApplication::arguments());
}
