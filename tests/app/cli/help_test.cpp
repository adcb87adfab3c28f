#include "core/formats/assets_of.h"
#include "core/formats/document_file.h"
#include "core/formats/report.h"
#include "tests/app/cli/shell.h"
#include "tests/support/test.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace playbench::test {

class HelpTest : public QObject {
    Q_OBJECT

    static QString helpOf(const QString& verb) { return runProgram(PLAYBENCH_CLI, {verb, "--help"}).output; }

    QTemporaryDir m_folder;

private Q_SLOTS:
    /// The files that the examples take for granted.
    void initTestCase()
    {
        const Ended made = inShell(m_folder.path(), "set -e; playbench-cli new track -o song.track.json;"
                                                    "playbench-cli export song.track.json --set stars=24 -o theme.wav;"
                                                    "playbench-cli export example:cqb/office -o office.tmx");
        QVERIFY2(made.code == 0, qPrintable(made.messages));
        QVERIFY(QFile::copy(PLAYBENCH_FIXTURES "/version-1/ramp.obj", m_folder.filePath("ramp.obj")));
        const Value level = must(loadDocument(PLAYBENCH_FIXTURES "/version-1/every-key.splat.json"));
        must(saveReport(m_folder.filePath("stuck.report.json").toStdString(), level, *must(finishedRunWithFiles(level)),
                        60, "", ""));
        QVERIFY(listedVerbs().contains("run"));
    }

    void everyExampleRuns_data()
    {
        QTest::addColumn<QString>("verb");
        for (const QString& verb : listedVerbs()) {
            QTest::newRow(qPrintable(verb)) << verb;
        }
    }

    void everyExampleRuns()
    {
        QFETCH(QString, verb);
        const QStringList examples = capturesIn(helpOf(verb), "^  (playbench-cli " + verb + ".*)");
        QVERIFY(!examples.isEmpty());
        for (const QString& example : examples) {
            const Ended ended = inShell(m_folder.path(), example);
            QVERIFY2(ended.code == 0, qPrintable(example + ": " + ended.messages));
        }
    }

    void theManPageSaysAllThatHelpDoes()
    {
        if (QStandardPaths::findExecutable("groff").isEmpty()) {
            QSKIP("groff is not installed");
        }
        const Ended page = inShell(m_folder.path(), "playbench-cli manual | groff -man -ww -Tutf8 -P-cbou -rLL=200n");
        QCOMPARE(page.messages, "");
        for (const QString& verb : listedVerbs()) {
            const QString help = helpOf(verb);
            for (const QString& words : capturesIn(help, "^  (playbench-cli .*|(-\\w,)?--(?!help)[a-z-]+)")) {
                QVERIFY2(page.output.contains(words.toUtf8()), qPrintable(words));
            }
        }
    }
};

PLAYBENCH_TEST(HelpTest)

} // namespace playbench::test

#include "help_test.moc"
