#include "core/catalog/labs.h"
#include "core/formats/report.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace playbench::test {

class CqbVerbsTest : public QObject {
    Q_OBJECT

    static Ended cli(const QStringList& arguments) { return runProgram(PLAYBENCH_CLI, arguments); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void theDoctrineCheckProvesEveryRule()
    {
        const Ended ended = cli({"doctrine", "--check", "--json"});
        QCOMPARE(ended.code, 0);
        QCOMPARE(ended.json()["rules"].toArray().size(), 32);
        QCOMPARE(ended.json()["notUsed"].toArray().size(), 3);
    }

    void theDoctrineCheckNoticesADocumentsNumbers()
    {
        const Ended ended = cli({"doctrine", "example:cqb/pie", "--check", "--set", "doctrine.speed=140"});
        QCOMPARE(ended.code, 1);
        QVERIFY(ended.output.contains("move.speed: its test move.speed/walk-and-creep fails"));
        QVERIFY(!ended.output.contains("roe.arrest-first: its test"));
    }

    void theReferencePageIsCurrent()
    {
        QVERIFY2(cli({"reference"}).output == contentsOf(PLAYBENCH_FIXTURES "/../../docs/reference.md"),
                 "run ./dev reference");
    }

    void aStressFailureIsShrunkToADocumentThatFailsItsCheck()
    {
        QCOMPARE(cli({"stress", "--seeds", "1..5"}).code, 0);
        const QStringList rushing{"--set", "doctrine.off.0=check.never-rush"};
        const Ended stressed = cli(QStringList{"stress", "--seeds", "1..5", "--jobs", "2"} + rushing);
        QCOMPARE(stressed.code, 1);
        const QString seed = QString::number(stressed.json().value("failures")[0]["seed"].toInt());
        const QString path = m_folder.filePath("small.cqb.json");
        QVERIFY(cli({"building", "--seed", seed, "--shrink", "-o", path}).messages.contains("nothing to shrink"));
        QCOMPARE(cli(QStringList{"building", "--seed", seed, "--shrink", "-o", path} + rushing).code, 0);
        QVERIFY(cli({"check", path}).output.contains("unchecked-entry"));
        QVERIFY(cli({"stress", "example:track/first-orbit", "--seeds", "1"}).messages.contains("not a CQB document"));
    }

    void anImportTakesItsLegendFromSetAndProtectsItsFile()
    {
        const QString map = m_folder.filePath("office.tmx");
        const QString document = m_folder.filePath("office.cqb.json");
        QCOMPARE(cli({"export", "example:cqb/office", "-o", map}).code, 0);
        QCOMPARE(cli({"import", map, "-o", document}).code, 0);
        QCOMPARE(cli({"run", document}).json(), cli({"run", "example:cqb/office"}).json());
        QVERIFY(contentsOf(document).contains("\"file\": \"office.tmx\""));
        QCOMPARE(cli({"export", document, "-o", map}).code, 2);
        QCOMPARE(cli({"import", map, "--set", "source.walls=3, 5", "-o", "-"}).json().value("map")[1].toString(),
                 "###.....#.....#...###");
    }

    void aReplayChecksTheReportsHash()
    {
        const Value document = example("cqb/pie");
        const auto run = must(finishedRun(document));
        const QString path = m_folder.filePath("a.report.json");
        must(saveReport(path.toStdString(), document, *run, 999, {}, {}));
        QCOMPARE(cli({"replay", path}).code, 0);
        QCOMPARE(cli({"replay", path}).json(), cli({"run", "example:cqb/pie"}).json());
        must(saveReport(path.toStdString(), document, *run, 1, {}, {}));
        QCOMPARE(cli({"replay", path}).code, 1);
        for (const char* junk : {"[]", "7", "{}", R"({"hash": "", "document": [1, {"a": null}]})", "{"}) {
            QCOMPARE(cli({"replay", createFile(path, junk)}).code, 2);
        }
    }
};

PLAYBENCH_TEST(CqbVerbsTest)

} // namespace playbench::test

#include "cqb_verbs_test.moc"
