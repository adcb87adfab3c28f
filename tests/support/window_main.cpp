#include "app/gui/application.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

int main(int argc, char** argv)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Settings and recovery copies go under another name, and into a folder that child processes share.
    const QTemporaryDir profile;
    const QByteArray profilePath = qEnvironmentVariable("PLAYBENCH_TEST_PROFILE", profile.path()).toLocal8Bit();
    for (const char* variable : {"PLAYBENCH_TEST_PROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
        qputenv(variable, profilePath);
    }
    QCoreApplication::setOrganizationName("Playbench Tests");
    qputenv("LANGUAGE", "en");
    // Tests make no noise: one that needs a sound server starts its own at this address.
    const QTemporaryDir soundFolder;
    qputenv("PULSE_SERVER", "unix:" + soundFolder.filePath("native").toLocal8Bit());
    const playbench::Application application(argc, argv);
    return playbench::test::runSuites(QCoreApplication::arguments());
}
