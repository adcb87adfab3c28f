#include "app/gui/recovery_folder.h"

#include "core/formats/document_file.h"
#include "core/formats/files.h"
#include "views/common/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace playbench {
namespace {

QDir recoveryRoot()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

QString noteBeside(const QString& file)
{
    return file + ".origin";
}

} // namespace

void RecoveryCopy::remove() const
{
    QFile::remove(file);
    QFile::remove(noteBeside(file));
}

RecoveryFolder::RecoveryFolder() : RecoveryFolder(recoveryRoot().filePath(QUuid::createUuid().toString(QUuid::Id128)))
{
}

// The lock is beside the folder, so the folder never exists without it.
RecoveryFolder::RecoveryFolder(const QString& path) : m_path(path), m_lock(path + ".lock") {}

RecoveryFolder::~RecoveryFolder()
{
    if (m_lock.isLocked() && copies().isEmpty()) {
        QDir(m_path).removeRecursively();
    }
}

std::vector<std::unique_ptr<RecoveryFolder>> RecoveryFolder::takeAbandoned()
{
    std::vector<std::unique_ptr<RecoveryFolder>> folders;
    for (const QFileInfo& entry : recoveryRoot().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<RecoveryFolder> folder(new RecoveryFolder(entry.filePath()));
        if (folder->m_lock.tryLock() && !folder->copies().isEmpty()) {
            folders.push_back(std::move(folder));
        }
    }
    return folders;
}

QList<RecoveryCopy> RecoveryFolder::copies() const
{
    QList<RecoveryCopy> found;
    for (const QFileInfo& file : QDir(m_path).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        const std::string note = readFile(noteBeside(file.filePath()).toStdString()).value_or("");
        const QJsonObject origin = QJsonDocument::fromJson(QByteArray::fromStdString(note)).object();
        found.append({file.filePath(), origin["name"].toString(file.fileName()), origin["path"].toString(),
                      file.lastModified()});
    }
    return found;
}

RecoveryCopy RecoveryFolder::placeFor(int number, const OpenDocument& document) const
{
    const QString name =
        QStringLiteral("%1").arg(number, 4, 10, QLatin1Char('0')) + toQString(suffixOf(document.lab()));
    return {QDir(m_path).filePath(name), document.name(), document.path()};
}

Status RecoveryFolder::write(const RecoveryCopy& copy, const Value& value)
{
    const bool isOwned = m_lock.isLocked() || (recoveryRoot().mkpath(".") && m_lock.tryLock());
    if (!isOwned || !QDir().mkpath(m_path)) {
        return inFile(m_path.toStdString(), Status(fail("cannot make this folder")));
    }
    const QByteArray note = QJsonDocument(QJsonObject{{"name", copy.name}, {"path", copy.path}}).toJson();
    return writeFile(noteBeside(copy.file).toStdString(),
                     [&](const Sink& sink) {
                         sink(note.toStdString());
                         return Status();
                     })
        .and_then([&] { return saveDocument(value, copy.file.toStdString()); });
}

} // namespace playbench
