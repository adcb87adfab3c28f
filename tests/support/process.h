#pragma once

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace playbench::test {

struct Ended {
    int code = -1; ///< -1 after a crash.
    QByteArray output;
    QString messages;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(output).object(); }
};

inline Ended runProgram(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace playbench::test
