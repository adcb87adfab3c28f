#include "core/catalog/labs.h"
#include "core/formats/exporters.h"
#include "tests/app/cli/shell.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace playbench::test {

class FailedWritesTest : public QObject {
    Q_OBJECT

    /// Root may write anywhere until it gives that up.
    static constexpr const char* asAnyUser =
        R"sh($([ "$(id -u)" != 0 ] || echo setpriv --bounding-set -dac_override --inh-caps -dac_override) )sh";

    static QMap<QString, QString> printers()
    {
        return {{"--help", ""},
                {"--version", ""},
                {"check", "example:cqb/pie"},
                {"doctrine", ""},
                {"examples", ""},
                {"manual", ""},
                {"reference", ""},
                {"replay", "'" PLAYBENCH_FIXTURES "/version-1/moment.report.json'"},
                {"run", "example:cqb/pie"},
                {"schema", "track"},
                {"stress", "--seeds 1"},
                // It must stop at the failure, not after the last seed.
                {"sweep", "example:track/first-orbit --seeds 0..4294967295"}};
    }

    static QMap<QString, QString> writers()
    {
        return {{"building", "--seed 1 --force"},
                {"export", "example:cqb/pie"},
                {"import", "'" PLAYBENCH_FIXTURES "/version-1/ramp.obj' --force"},
                {"new", "track --force"}};
    }

    static void expectFailure(const QTemporaryDir& folder, const QString& line, const QString& message)
    {
        const Ended ended = inShell(folder.path(), line);
        QVERIFY2(ended.code == 2 && ended.messages.endsWith("playbench-cli: " + message + '\n'),
                 qPrintable(QString("%1: exit %2, %3").arg(line).arg(ended.code).arg(ended.messages)));
    }

    static void expectFailuresToPrint(const QString& command)
    {
        const QTemporaryDir folder;
        expectFailure(folder, command + " >/dev/full", "standard output: cannot write: No space left on device");
        expectFailure(folder, "mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; " + command + " >&4",
                      "standard output: cannot write: Broken pipe");
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (!QFile::exists("/dev/full")) {
            QSKIP("this system has no /dev/full");
        }
    }

    void noVerbIsLeftOut()
    {
        QVERIFY(!listedVerbs().isEmpty());
        for (const QString& verb : listedVerbs()) {
            QVERIFY2(printers().contains(verb) || writers().contains(verb), qPrintable(verb));
        }
    }

    void aVerbThatPrintsReportsAFailure()
    {
        for (const QString& verb : printers().keys()) {
            expectFailuresToPrint("playbench-cli " + verb + ' ' + printers()[verb]);
        }
    }

    void aFailureIsReportedAndLeavesTheOldFile_data()
    {
        QTest::addColumn<QString>("arguments");
        for (const QString& verb : writers().keys()) {
            QTest::newRow(qPrintable(verb)) << verb + ' ' + writers()[verb];
        }
        const QMap<QString, QString> documents{
            {"track", "example:track/first-orbit --set stars=16"},
            {"splat", "example:splat/over-the-edge --set texelsPerMetre=8 --set sprites.cellSize=32"},
            {"cqb", "example:cqb/pie"}};
        for (const Lab* lab : allLabs()) {
            for (const Exporter& exporter : exportersOf(*lab)) {
                QTest::addRow("%s %s", lab->kind, exporter.format)
                    << "export " + documents[lab->kind] + " --format " + exporter.format;
            }
        }
    }

    void aFailureIsReportedAndLeavesTheOldFile()
    {
        QFETCH(QString, arguments);
        const QString command = "playbench-cli " + arguments + " -o ";
        expectFailuresToPrint(command + '-');

        const QTemporaryDir folder;
        const QString old = createFile(folder.filePath("old"), "old");
        expectFailure(folder, command + "/dev/full", "/dev/full: cannot write: No space left on device");
        const qsizetype size = inShell(folder.path(), command + "new && cat new && rm new").output.size();
        QVERIFY(size > 0);
        for (const qsizetype limit : {size / 2, size - 1}) {
            expectFailure(folder, QString("prlimit --fsize=%1 ").arg(limit) + command + "old",
                          "old: cannot write: File too large");
        }
        for (const QString readOnly : {".", "old"}) {
            const QString line = "chmod a-w %1; trap 'chmod u+w %1' EXIT; ";
            expectFailure(folder, line.arg(readOnly) + asAnyUser + command + "old",
                          "old: cannot write: Permission denied");
        }
        QCOMPARE(contentsOf(old), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old"});
    }
};

PLAYBENCH_TEST(FailedWritesTest)

} // namespace playbench::test

#include "failed_writes_test.moc"
