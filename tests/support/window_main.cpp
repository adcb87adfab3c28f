#include "app/gui/application.h"
#include "tests/support/test.h"

#include <QStandardPaths>

int main(int argc, char** argv)
{
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    const playbench::Application application(argc, argv);
    return playbench::test::runSuites(QCoreApplication::arguments());
}
