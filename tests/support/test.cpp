#include "tests/support/test.h"

#include <QFileInfo>

#include <map>

namespace playbench::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* sourceFile, SuiteFactory create) noexcept
{
    if (!suites().emplace(QFileInfo(sourceFile).baseName(), create).second) {
        qFatal("%s: a second suite under this file name", sourceFile);
    }
    return true;
}

int runSuites(const QStringList& arguments)
{
    if (arguments.size() > 1) {
        const auto suite = suites().find(arguments[1]);
        if (suite == suites().end()) {
            qFatal("no suite is in a file named %s", qPrintable(arguments[1]));
        }
        return QTest::qExec(suite->second().get(), arguments.mid(1));
    }
    int failures = 0;
    for (const auto& [name, create] : suites()) {
        failures += QTest::qExec(create().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace playbench::test
