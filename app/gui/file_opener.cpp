#include "app/gui/file_opener.h"

#include "app/gui/recent_files.h"
#include "core/formats/document_file.h"
#include "core/formats/files.h"
#include "core/formats/maps/map_import.h"
#include "views/common/file_choice.h"
#include "views/common/text.h"

namespace playbench {
namespace {

QString titleOf(const Value& document)
{
    return toQString(findField(document, "title")->text());
}

DocumentOrigin originOf(const QString& source)
{
    if (source.startsWith(toQString(examplePrefix))) {
        return {.example = source};
    }
    return {.path = QFileInfo(source).absoluteFilePath(), .stamp = FileStamp::of(source)};
}

} // namespace

FileOpener::FileOpener(Workspace& workspace) : m_workspace(workspace)
{
    connect(&m_reading, &LatestJob::busyChanged, this, &FileOpener::readNext);
}

void FileOpener::create(const Lab& lab)
{
    m_workspace.setCurrent(&m_workspace.add(lab.starter(), {tr("Untitled %1").arg(coreText(lab.title))}));
}

void FileOpener::open(const QStringList& sources, Manner manner)
{
    for (const QString& source : sources) {
        enqueue([this, source, manner](const LatestJob::Control& control) { return read(source, manner, control); });
    }
}

void FileOpener::enqueue(LatestJob::Work work)
{
    m_unread.append(std::move(work));
    readNext();
}

void FileOpener::readNext()
{
    if (!m_reading.isBusy() && !m_unread.isEmpty()) {
        m_reading.start(m_unread.takeFirst());
    }
}

LatestJob::Delivery FileOpener::read(const QString& source, Manner manner, const LatestJob::Control& control)
{
    const ImportRequest file{source.toStdString(), [&control] { return !control.isCancelled; }};
    if (isReportPath(file.path)) {
        return [this, source, report = loadReport(file.path)] { showReport(source, report); };
    }
    // Taken first, so that a change during the reading is noticed afterwards.
    const DocumentOrigin origin = originOf(source);
    // Other programs write JSON too, so only trying tells.
    const bool isJson = lowerSuffixOf(file.path) == "json";
    const bool isImportable = findImporter(file.path) != nullptr;
    const auto document = isImportable && !isJson ? Result<Value>(fail("no document")) : loadDocument(file.path);
    if (!document && isImportable) {
        if (auto imported = importFile(file); imported || !isJson || cqb::isTiledJson(file.path)) {
            return [this, source, imported] { showImported(source, imported); };
        }
    }
    return [this, origin, manner, document] { showRead(origin, manner, document); };
}

void FileOpener::showRead(const DocumentOrigin& origin, Manner manner, const Result<Value>& document)
{
    OpenDocument* opened = m_workspace.findByPath(origin.path);
    if (opened == nullptr && !document) {
        Q_EMIT m_workspace.failed(errorText(document.error()));
        return;
    }
    if (opened == nullptr) {
        const QString name = origin.example.isEmpty() ? titleOf(*document) : coreText(titleOf(*document).toStdString());
        opened = &m_workspace.add(*document, {name, origin.path, origin.stamp, origin.example});
    }
    if (manner == Manner::InBackground) {
        return;
    }
    if (manner == Manner::Playing) {
        connect(opened, &OpenDocument::shown, &opened->playhead(), &Playhead::play, Qt::SingleShotConnection);
    }
    if (!origin.path.isEmpty()) {
        addRecentFile(origin.path);
    }
    m_workspace.setCurrent(opened);
}

void FileOpener::showImported(const QString& path, const Result<Imported>& imported)
{
    if (!imported) {
        Q_EMIT m_workspace.failed(errorText(imported.error()));
        return;
    }
    setLastFolder(QFileInfo(path).absolutePath());
    m_workspace.setCurrent(&m_workspace.add(imported->document, {titleOf(imported->document)}));
    Q_EMIT m_workspace.noted(
        (tr("Imported %1.").arg(QFileInfo(path).fileName()) + ' ' + coreSentences(imported->notes)).trimmed());
}

void FileOpener::showReport(const QString& path, const Result<MomentReport>& read)
{
    if (!read) {
        Q_EMIT m_workspace.failed(errorText(read.error()));
        return;
    }
    OpenDocument& document = m_workspace.add(read->document, {QFileInfo(path).fileName().chopped(reportSuffix.size())});
    const auto replay = [this, &document, saved = *read] {
        document.playhead().seek(saved.time);
        const QString note =
            saved.note.empty() ? QString() : tr("Its note: %1").arg(toQString(saved.note).simplified());
        if (const std::string mismatch = mismatchOf(saved, Seeker(document.outcome().recording).seek(saved.time));
            !mismatch.empty()) {
            Q_EMIT m_workspace.failed(coreText(mismatch) + ' ' + note);
        } else {
            Q_EMIT m_workspace.noted(tr("Replayed the report to %1, with the same hash.").arg(clockText(saved.time)) +
                                     ' ' + note);
        }
    };
    connect(&document, &OpenDocument::shown, this, replay, Qt::SingleShotConnection);
    m_workspace.setCurrent(&document);
}

} // namespace playbench
