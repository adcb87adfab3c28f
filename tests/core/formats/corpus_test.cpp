#include "tests/fuzz/parsers.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace playbench::test {

/// The fuzzer's seeds, and what it has found. A file whose name starts with `bad` must be refused, and any other read.
class CorpusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFileIsReadOrRefusedAsItsNameSays()
    {
        const QTemporaryDir scratch;
        const QDir corpus(PLAYBENCH_TESTS_FOLDER "/fuzz/corpus");
        QCOMPARE(corpus.entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), std::ssize(fuzz::allParsers()));
        for (const fuzz::Parser& parser : fuzz::allParsers()) {
            const QFileInfoList files =
                QDir(corpus.filePath(QString::fromUtf8(parser.name))).entryInfoList(QDir::Files);
            QVERIFY(!files.isEmpty());
            for (const QFileInfo& file : files) {
                const std::string bytes = contentsOf(file.filePath()).toStdString();
                const Status read = parser.read(bytes, scratch.path().toStdString());
                QVERIFY2(read.has_value() != file.fileName().startsWith("bad"),
                         qPrintable(file.filePath() + ": " + refusal(read)));
            }
        }
    }
};

PLAYBENCH_TEST(CorpusTest)

} // namespace playbench::test

#include "corpus_test.moc"
