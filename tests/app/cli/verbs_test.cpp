#include "core/base/hash.h"
#include "core/catalog/labs.h"
#include "tests/app/cli/shell.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/process.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QTemporaryDir>

namespace playbench::test {

class VerbsTest : public QObject {
    Q_OBJECT

    static Ended cli(const QStringList& arguments) { return runProgram(PLAYBENCH_CLI, arguments); }

    static void addEveryKind()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("example");
        const QStringList names = QString(cli({"examples"}).output).split('\n');
        for (const Lab* lab : allLabs()) {
            QTest::newRow(lab->kind) << lab->kind << "example:" + names.filter(QString(lab->kind) + '/').value(0);
        }
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void runPrintsTheCoresHash()
    {
        const Ended ended =
            cli({"run", "--set", "rings.small=0.5", "example:track/first-orbit", "--set", "layout=\"classic\""});
        const auto run =
            must(finishedRun(example("track/first-orbit", {{"rings.small", "0.5"}, {"layout", "classic"}})));
        QCOMPARE(ended.code, 0);
        QCOMPARE(ended.json(),
                 QJsonObject({{"hash", toHex(run->hash()).c_str()}, {"metrics", parsed(run->metrics())}}));
    }

    void aNewDocumentRunsChecksAndExports_data() { addEveryKind(); }
    void aNewDocumentRunsChecksAndExports()
    {
        QFETCH(QString, kind);
        const QString path = m_folder.filePath("새 문서." + kind + ".json");
        QCOMPARE(cli({"new", kind, "-o", path}).code, 0);
        QCOMPARE(cli({"check", path}).json()["findings"], QJsonArray());
        QCOMPARE(cli({"export", path, "--format", "json", "-o", path + ".out"}).code, 0);
        const Ended exported = cli({"export", path, "--format", "json", "-o", "-"});
        QCOMPARE(exported.output, contentsOf(path + ".out"));
        QCOMPARE(exported.json()["hash"].toString(), cli({"run", path}).json()["hash"].toString("none"));
    }

    void anImportedSongIsLinkedByARelativePathAndNeverOverwritten()
    {
        const QString song = m_folder.filePath("노래.wav");
        const QString path = m_folder.filePath("노래.track.json");
        QCOMPARE(cli({"export", "example:track/first-orbit", "--set", "stars=24", "-o", song}).code, 0);
        QVERIFY(cli({"import", song, "-o", path}).messages.contains("BPM with the first downbeat"));
        COMPARE_NEAR(QJsonDocument::fromJson(contentsOf(path))["bpm"].toDouble(), 100, 0.02);
        QCOMPARE(QJsonDocument::fromJson(contentsOf(path))["song"]["file"].toString(), "노래.wav");
        QCOMPARE(cli({"export", path, "-o", song}).code, 2);

        QVERIFY(QFile::remove(song));
        const Ended checked = cli({"check", path});
        QCOMPARE(checked.code, 1);
        QCOMPARE(checked.json()["findings"].toArray().first().toObject()["code"].toString(), "missing-file");
        QCOMPARE(cli({"export", path, "-o", m_folder.filePath("노래.osu")}).code, 0);
    }

    void aSweepEqualsSingleRunsWhateverTheJobs_data() { addEveryKind(); }
    void aSweepEqualsSingleRunsWhateverTheJobs()
    {
        QFETCH(QString, example);
        const QByteArray output = cli({"sweep", example, "--seeds", "4294967276..4294967295", "--jobs", "1"}).output;
        QCOMPARE(cli({"sweep", example, "--seeds", "4294967276..4294967295", "--jobs", "3"}).output, output);
        const QByteArrayList lines = output.trimmed().split('\n');
        QCOMPARE(lines.size(), 20);
        QJsonObject last = cli({"run", example, "--set", "seed=4294967295"}).json();
        last["seed"] = 4294967295LL;
        QCOMPARE(QJsonDocument::fromJson(lines.back()).object(), last);
    }

    void anOutsideValidatorAgreesWithTheSchemas_data() { addEveryKind(); }
    void anOutsideValidatorAgreesWithTheSchemas()
    {
        if (!QFile::exists(PLAYBENCH_JSONSCHEMA)) {
            QSKIP("the jsonschema program is not installed");
        }
        QFETCH(QString, kind);
        QFETCH(QString, example);
        const auto isValid = [&](const QByteArray& json, const QStringList& schemaArguments) {
            const QString schema = createFile(m_folder.filePath("schema"), cli(schemaArguments).output);
            return runProgram(PLAYBENCH_JSONSCHEMA, {"-i", createFile(m_folder.filePath("instance"), json), schema})
                       .code == 0;
        };
        const QByteArray document = cli({"new", kind, "-o", "-"}).output;
        QVERIFY(isValid(document, {"schema", kind}));
        QVERIFY(!isValid("{\"seed\": -1}", {"schema", kind}));
        QVERIFY(isValid(cli({"export", example, "-o", "-"}).output, {"schema", kind, "--export"}));
    }

    void anErrorFindingGivesExitOne()
    {
        const Ended ended = cli({"check", "example:track/first-orbit", "--set", "rings={\"small\": 0, \"large\": 0}",
                                 "--set", "edits=[{\"star\": 1, \"sweep\": 300}, {\"star\": 2, \"sweep\": 300}]"});
        QCOMPARE(ended.code, 1);
        QCOMPARE(ended.json().value("findings")[0]["severity"], "error");
    }

    void badInputGivesExitTwoAndTouchesNoFile_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("message");
        const auto add = [](const char* command, const char* message) { QTest::newRow(command) << command << message; };
        add("export BAD -o OLD", "BAD:2: bmp: unknown key; did you mean \"bpm\"?");
        add("export OLD --set stars=1000001 -o BAD", "OLD with --set: stars: 1000001 is above the limit of 1000000");
        add("export OLD --format gif -o BAD", "OLD: a track document has no export format \"gif\"");
        add("export OLD -o OLD", "OLD: this is the document itself");
        add("new track -o OLD", "OLD: already exists");
        add("new song -o OLD --force", "unknown kind \"song\"");
        add("run OLD --set seed", "expected PATH=JSON");
        add("run OLD --set specials.split=0.6 --set specials.gravity=0.6", "specials: the chances sum to 1.2, above 1");
        add("run example:track/first-orbt", "did you mean \"track/first-orbit\"?");
        add("sweep OLD --seeds 5..4", "--seeds: expected seeds as A..B");
        add("sweep OLD --seeds 1..4294967296", "--seeds: expected seeds as A..B");
        add("run", "DOC is required");
        add("fly", "fly");
    }

    void badInputGivesExitTwoAndTouchesNoFile()
    {
        QFETCH(QString, command);
        QFETCH(QString, message);
        const QByteArray oldText = "{\"kind\": \"track\"}";
        const QByteArray badText = "{\"kind\": \"track\",\n\"bmp\": 1}";
        const QString old = createFile(m_folder.filePath("old.track.json"), oldText);
        const QString bad = createFile(m_folder.filePath("bad.track.json"), badText);
        QStringList arguments = command.split(' ');
        std::ranges::replace(arguments, QString("OLD"), old);
        std::ranges::replace(arguments, QString("BAD"), bad);
        Ended ended = cli(arguments);
        QCOMPARE(ended.code, 2);
        QCOMPARE(ended.output, "");
        QVERIFY2(ended.messages.replace(old, "OLD").replace(bad, "BAD").contains(message), qPrintable(ended.messages));
        QCOMPARE(contentsOf(old), oldText);
        QCOMPARE(contentsOf(bad), badText);
    }

    void theOutputsNameChoosesTheFormatOrIsRefused()
    {
        const auto exportTo = [this](const QString& name) {
            return cli({"export", "example:splat/over-the-edge", "-o", m_folder.filePath(name)});
        };
        QCOMPARE(exportTo("Level.json").code, 0);
        QCOMPARE(cli({"run", m_folder.filePath("Level.json")}).json()["metrics"].toObject()["bursts"], 0);
        QVERIFY(exportTo("arena.gltf").messages.contains("no export format \"gltf\"; it has: json, level.json"));
        QVERIFY(!QFile::exists(m_folder.filePath("arena.gltf")));

        const QString other = createFile(m_folder.filePath("other.TRACK.json"), R"({"stars": 9})");
        QCOMPARE(exportTo("other.TRACK.json").code, 2);
        QCOMPARE(contentsOf(other), R"({"stars": 9})");
    }

    void aFileSetOnAnExampleIsRelativeToThePresentFolder()
    {
        createFile(m_folder.filePath("ramp.obj"), "v 0 0 0\nv 0 0 1\nv 1 1 0\nf 1 2 3\n");
        const Ended ended = inShell(
            m_folder.path(), R"(playbench-cli run example:splat/over-the-edge --set 'meshes.0={"file": "ramp.obj"}')");
        QCOMPARE(ended.messages, "");
        QCOMPARE(ended.code, 0);
    }
};

PLAYBENCH_TEST(VerbsTest)

} // namespace playbench::test

#include "verbs_test.moc"
