#include "core/formats/document_file.h"
#include "core/formats/files.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace playbench::test {

class FilesTest : public QObject {
    Q_OBJECT

    static Status writeText(const QString& path, std::string_view text, const Status& ending = {})
    {
        return writeFile(path.toStdString(), [&](const Sink& sink) {
            sink(text);
            return ending;
        });
    }

private Q_SLOTS:
    void aFailedWriteLeavesTheOldFileAndNothingElse()
    {
        const QTemporaryDir folder;
        const QString path = createFile(folder.filePath("a"), "old");
        QCOMPARE(refusal(writeText(path, "half", fail("stopped"))), path + ": stopped");
        QCOMPARE(contentsOf(path), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"a"});
    }

    void aWriteClearsAwayWhatKilledWritersLeft()
    {
        const QTemporaryDir folder;
        const QStringList kept{".playbench-0000000b.tmp", ".playbench-notes.tmp", "a", "b"};
        for (const QString& name : kept + QStringList{".playbench-0000000a.tmp"}) {
            QFile file(createFile(folder.filePath(name), "half"));
            const int minutesAgo = name == kept[0] ? 50 : 70;
            QVERIFY(file.open(QIODevice::Append));
            QVERIFY(
                file.setFileTime(QDateTime::currentDateTime().addSecs(-60 * minutesAgo), QFile::FileModificationTime));
        }
        must(writeText(folder.filePath("a"), "new"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), kept);
    }

    void aWriteFollowsLinksAndKeepsPermissions()
    {
        const QTemporaryDir folder;
        const QString path = createFile(folder.filePath("a"), "old");
        QVERIFY(QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner));
        const auto permissions = QFile::permissions(path);
        QVERIFY(QFile::link(path, folder.filePath("link")));
        QCOMPARE(refusal(writeText(folder.filePath("link"), "new")), "no error");
        QCOMPARE(contentsOf(path), "new");
        QCOMPARE(QFile::permissions(path), permissions);
    }

    void failuresNameTheFileAndTheCause()
    {
        const QTemporaryDir folder;
        const QString missing = folder.filePath("no/a");
        QCOMPARE(refusal(writeText(missing, "x")), missing + ": cannot write: No such file or directory");
        QCOMPARE(refusal(readFile(missing.toStdString())), missing + ": cannot read: No such file or directory");
        QCOMPARE(refusal(readFile(folder.path().toStdString())), folder.path() + ": cannot read: Is a directory");
        if (QFile::exists("/dev/full")) {
            QCOMPARE(refusal(writeText("/dev/full", "x")), "/dev/full: cannot write: No space left on device");
        }
    }

    void aFilePastTheLimitIsRefused()
    {
        const QTemporaryDir folder;
        const QString path = createFile(folder.filePath("a"), "{");
        QVERIFY(QFile::resize(path, (256 << 20) + 1));
        QCOMPARE(refusal(loadDocument(path.toStdString())), path + ": larger than the limit of 256 MiB");
    }

    void filesAsPeopleSaveThemOpen()
    {
        const QTemporaryDir folder;
        const QString clean = createFile(folder.filePath("a.json"), "{\"kind\": \"track\", \"seed\": 5}");
        const QString messy =
            createFile(folder.filePath("첫 궤도.Track.JSON"), "\xEF\xBB\xBF{\r\n\t\"seed\": 5.0\r\n}\r\n");
        QVERIFY(must(loadDocument(messy.toStdString())) == must(loadDocument(clean.toStdString())));
    }
};

PLAYBENCH_TEST(FilesTest)

} // namespace playbench::test

#include "files_test.moc"
