#pragma once

#include "tests/support/process.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace playbench::test {

/// Runs a line in a folder, with `playbench-cli` on the path.
inline Ended inShell(const QString& folder, const QString& line)
{
    return runProgram(
        "sh", {"-c", R"(cd "$1" && PATH="$2:$PATH" || exit; )" + line, "sh", folder, QFileInfo(PLAYBENCH_CLI).path()});
}

/// The first group of each match, where `^` is the start of any line.
inline QStringList capturesIn(const QString& text, const QString& pattern)
{
    QStringList captures;
    for (const auto& match : QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text)) {
        captures.append(match.captured(1));
    }
    return captures;
}

/// As the program's help lists them.
inline QStringList listedVerbs()
{
    const QString help = runProgram(PLAYBENCH_CLI, {"--help"}).output;
    return capturesIn(help.section("Verbs:", 1), "^  ([a-z]+) ");
}

} // namespace playbench::test
