#include "core/catalog/labs.h"
#include "core/formats/assets_of.h"
#include "core/formats/document_file.h"
#include "core/formats/linked_files.h"
#include "core/formats/report.h"
#include "tests/support/documents.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace playbench::test {

/// Files that people have saved must open in every later release, so no released fixture may change.
class FixturesTest : public QObject {
    Q_OBJECT

    using Leaves = QMap<QString, QJsonValue>;

    static void addLeaves(const QJsonValue& value, const QString& path, Leaves& leaves)
    {
        const QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            addLeaves(*member, path + '.' + member.key(), leaves);
        }
        const QJsonArray items = value.toArray();
        for (qsizetype index = 0; index < items.size(); ++index) {
            addLeaves(items[index], path + '.' + QString::number(index), leaves);
        }
        if (!value.isObject()) {
            leaves[path] = value.isArray() ? QJsonValue(items.size()) : value;
        }
    }

    static Leaves leavesOf(const QJsonObject& object)
    {
        Leaves leaves;
        addLeaves(object, {}, leaves);
        return leaves;
    }

    static QJsonObject jsonIn(const QString& path) { return QJsonDocument::fromJson(contentsOf(path)).object(); }

    static QStringList fixturesNamed(const QString& pattern)
    {
        QStringList paths;
        for (QDirIterator file(PLAYBENCH_TESTS_FOLDER "/fixtures", {pattern}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext();) {
            paths.append(file.next());
        }
        return paths;
    }

    static void expectWhole(const Value& opened, const QJsonObject& written, const QString& path)
    {
        const Leaves kept = leavesOf(parsed(withRelativeLinks(opened, path.toStdString())));
        Leaves wanted = leavesOf(written);
        QCOMPARE(wanted.remove(".version"), 1);
        for (auto leaf = wanted.begin(); leaf != wanted.end(); ++leaf) {
            // Saving may leave out a key that is null.
            QVERIFY2(kept.value(leaf.key(), QJsonValue::Null) == *leaf, qPrintable(path + ": " + leaf.key()));
        }
    }

    /// As in `.bombs.radius`.
    static QSet<QString> keysOf(const Type& type, const QString& path)
    {
        QSet<QString> keys = type.item != nullptr ? keysOf(*type.item, path) : QSet<QString>();
        for (const Row& row : type.rows) {
            keys += keysOf(*row.type, path + '.' + row.key);
        }
        return type.isScalar() ? QSet{path} : keys;
    }

private Q_SLOTS:
    void everyDocumentOpensWholeAndRuns()
    {
        for (const Lab* lab : allLabs()) {
            for (const QString& path : fixturesNamed('*' + QString::fromStdString(suffixOf(*lab)))) {
                const Value document = must(loadDocument(path.toStdString()));
                expectWhole(document, jsonIn(path), path);
                QCOMPARE(refusal(finishedRunWithFiles(document)), "no error");
            }
        }
    }

    void everyKeyIsInSomeFixture()
    {
        for (const Lab* lab : allLabs()) {
            QSet<QString> unused = keysOf(lab->documentType, {});
            for (const QString& path : fixturesNamed('*' + QString::fromStdString(suffixOf(*lab)))) {
                for (QString key : leavesOf(jsonIn(path)).keys()) {
                    unused.remove(key.remove(QRegularExpression("\\.\\d+")));
                }
            }
            QVERIFY2(
                unused.isEmpty(),
                qPrintable(
                    QString("No %1 document in tests/fixtures uses: %2").arg(lab->kind, unused.values().join(' '))));
        }
    }

    void everyReportOpensWholeAndReplays()
    {
        const QStringList paths = fixturesNamed("*.report.json");
        QVERIFY(!paths.isEmpty());
        for (const QString& path : paths) {
            const MomentReport report = must(loadReport(path.toStdString()));
            const QJsonObject written = jsonIn(path);
            expectWhole(report.document, written["document"].toObject(), path);
            QCOMPARE(QString::fromStdString(report.note), written["note"].toString());
            QCOMPARE(QString::fromStdString(report.hash), written["hash"].toString());
            QCOMPARE(report.time, written["time"].toDouble());
            QCOMPARE(report.simulationVersion, written["simulationVersion"].toInt());

            const auto run = must(startRunWithFiles(report.document));
            while (run->nextStepTime() && *run->nextStepTime() <= report.time) {
                run->advance();
            }
            // A later simulation may differ, and must then say so.
            QCOMPARE(mismatchOf(report, *run).empty(),
                     report.simulationVersion == labOf(report.document).simulationVersion);
        }
    }
};

PLAYBENCH_TEST(FixturesTest)

} // namespace playbench::test

#include "fixtures_test.moc"
