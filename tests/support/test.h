#pragma once

#include "core/base/result.h"

#include <QTest>

#include <memory>
#include <source_location>

namespace playbench::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* sourceFile, SuiteFactory create) noexcept;

template <typename Suite> std::unique_ptr<QObject> createSuite()
{
    return std::make_unique<Suite>();
}

/// `PROGRAM [FILE_STEM [Qt Test arguments]]` runs one file's suite, or all of them.
int runSuites(const QStringList& arguments);

/// The value of a result that the test relies on. An error ends the program with its message.
template <typename T> T must(Result<T> result, std::source_location place = std::source_location::current())
{
    if (!result) {
        qFatal("%s:%u: %s", place.file_name(), place.line(), result.error().message().c_str());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The error's message, or "no error".
template <typename T> QString refusal(const Result<T>& result)
{
    return result ? QStringLiteral("no error") : QString::fromStdString(result.error().message());
}

} // namespace playbench::test

#define PLAYBENCH_TEST(Suite)                                                                                          \
    [[maybe_unused]] static const bool registered##Suite =                                                             \
        ::playbench::test::registerSuite(__FILE__, ::playbench::test::createSuite<Suite>);

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        if (!(std::abs(actualValue - expectedValue) <= (tolerance))) {                                                 \
            QFAIL(qPrintable(QString::asprintf("%s is %.17g, not within %g of %.17g", #actual, actualValue,            \
                                               static_cast<double>(tolerance), expectedValue)));                       \
        }                                                                                                              \
    } while (false)
