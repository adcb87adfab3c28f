#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "core/base/recording.h"
#include "core/catalog/labs.h"
#include "core/catalog/read_document.h"
#include "resources/examples.h"
#include "tests/support/documents.h"
#include "tests/support/test.h"

namespace playbench::test {

class LabContractTest : public QObject {
    Q_OBJECT

    static void addEveryDocument()
    {
        QTest::addColumn<QByteArray>("json");
        for (const Example& found : allExamples()) {
            QTest::newRow(found.name.c_str()) << QByteArray(found.json.data(), std::ssize(found.json));
        }
        for (const Lab* lab : allLabs()) {
            QTest::newRow(lab->kind) << QByteArray::fromStdString(toJson(lab->starter()));
        }
    }

    static Value fetchDocument()
    {
        QFETCH(QByteArray, json);
        return must(readDocument(json.toStdString()));
    }

    static void collectUndescribed(const Type& type, QStringList& keys)
    {
        for (const Row& row : type.rows) {
            if (*row.label == 0 || !std::string_view(row.help).ends_with('.') || type.findRow(row.key) != &row) {
                keys.append(row.key);
            }
            collectUndescribed(*row.type, keys);
        }
        if (type.item != nullptr) {
            collectUndescribed(*type.item, keys);
        }
    }

private Q_SLOTS:
    void everyRowIsDescribedOnce()
    {
        QStringList keys;
        for (const Lab* lab : allLabs()) {
            collectUndescribed(lab->documentType, keys);
            collectUndescribed(lab->exportType, keys);
        }
        QCOMPARE(keys, QStringList());
    }

    void aBareDocumentRunsAndHasEmptyLists()
    {
        for (const Lab* lab : allLabs()) {
            const Value document = must(readDocument(std::string("{\"kind\": \"") + lab->kind + "\"}"));
            QCOMPARE(refusal(finishedRun(document)), "no error");
            for (const Row& row : lab->documentType.rows) {
                QVERIFY2(row.type->shape != Shape::List || whole(document).member(row).size() == 0, row.key);
            }
        }
    }

    void savingChangesNothing_data() { addEveryDocument(); }
    void savingChangesNothing()
    {
        const Value document = fetchDocument();
        const Value again = must(readDocument(toJson(document)));
        QVERIFY(again == document);
        QCOMPARE(toJson(again), toJson(document));
    }

    void builtInDocumentsHaveNoErrors_data() { addEveryDocument(); }
    void builtInDocumentsHaveNoErrors()
    {
        for (const Finding& finding : must(finishedRun(fetchDocument()))->findings()) {
            QVERIFY2(finding.severity != Severity::Error, finding.message.c_str());
        }
    }

    void seekingEqualsStepping_data() { addEveryDocument(); }
    void seekingEqualsStepping()
    {
        const Value document = fetchDocument();
        std::map<double, std::uint64_t> hashAfter;
        const auto stepped = must(startRun(document));
        while (const auto time = stepped->nextStepTime()) {
            QVERIFY(hashAfter.empty() || *time >= hashAfter.rbegin()->first);
            stepped->advance();
            hashAfter[*time] = stepped->hash();
        }
        const auto recording =
            std::make_shared<Recording>(*record(must(startRun(document)), [](double) { return true; }));
        Seeker seeker(recording);
        Random random(1);
        for (int i = 0; i < 40 && !hashAfter.empty(); ++i) {
            const auto& [time, hash] = *std::next(hashAfter.begin(), random.below(static_cast<int>(hashAfter.size())));
            QCOMPARE(seeker.seek(time).hash(), hash);
        }
        QCOMPARE(recording->finished().hash(), stepped->hash());
        QCOMPARE(toJson(recording->finished().exported()), toJson(stepped->exported()));
    }

    void anEarlierRunChangesNoResult_data() { addEveryDocument(); }
    void anEarlierRunChangesNoResult()
    {
        const Value document = fetchDocument();
        const Lab& lab = labOf(document);
        const Value reseeded = must(withAssignments(document, std::array{Assignment{"seed", "77"}}));
        for (const Value& other : {reseeded, lab.starter()}) {
            const auto run = must(lab.start(document, {}, must(finishedRun(other)).get()));
            run->finish();
            QCOMPARE(run->hash(), must(finishedRun(document))->hash());
        }
    }

    void otherFilesAreRefusedForWhatTheyAre()
    {
        QCOMPARE(refusal(readDocument("{\"novel\": 1, \"kind\": \"track\",\n\"version\": 2}")),
                 "line 2: version: version 2 needs a newer Playbench; this one reads version 1");
        QCOMPARE(refusal(readDocument("{}")), "not a Playbench document: it has no \"kind\"");
        QVERIFY(refusal(readDocument("{\"kind\": \"song\"}")).startsWith("line 1: kind: unknown kind \"song\""));
        QCOMPARE(refusal(readDocument(toJson(must(finishedRun(example("track/first-orbit")))->exported()), "track")),
                 "this is an exported result; load the document itself, or the level.json export of a splat level");
        QVERIFY(refusal(readDocument(std::string_view("\xFF\xFE{\0}\0", 6))).contains("UTF-16"));
    }
};

PLAYBENCH_TEST(LabContractTest)

} // namespace playbench::test

#include "lab_contract_test.moc"
