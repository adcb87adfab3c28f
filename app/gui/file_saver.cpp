#include "app/gui/file_saver.h"

#include "app/gui/recent_files.h"
#include "app/gui/waiting.h"
#include "core/formats/document_file.h"
#include "views/common/line_field.h"

namespace playbench {

bool FileSaver::save(OpenDocument& document)
{
    if (document.path().isEmpty()) {
        return saveAs(document);
    }
    const FileStamp now = FileStamp::of(document.path());
    const bool isChangedOutside = now.exists() && now != document.origin().stamp;
    return (!isChangedOutside || m_dialogs.askToOverwrite(document)) && saveTo(document, QString(document.path()));
}

bool FileSaver::saveAs(OpenDocument& document)
{
    const QString path = m_dialogs.askWhereToSave(document);
    if (const OpenDocument* other = m_workspace.findByPath(path); other != nullptr && other != &document) {
        Q_EMIT m_workspace.failed(
            tr("%1: it is open in another tab; close that first, or choose another name").arg(path));
        return false;
    }
    return !path.isEmpty() && saveTo(document, path);
}

bool FileSaver::saveTo(OpenDocument& document, const QString& path)
{
    if (isSaving()) {
        return false;
    }
    const Value value = document.value();
    Status written;
    FileStamp stamp;
    // No delivery: a save that is cancelled too late has still happened.
    m_writing.start([&](const LatestJob::Control& control) {
        written = saveDocument(value, path.toStdString(), [&control] { return !control.isCancelled; });
        stamp = FileStamp::of(path);
        return nullptr;
    });
    waitFor(m_writing, m_dialogs.window(), tr("Saving…"));
    if (!m_workspace.report(written, tr("Saved %1").arg(path))) {
        return false;
    }
    document.noteFile(path, stamp, value);
    addRecentFile(path);
    Q_EMIT saved(&document);
    return true;
}

bool FileSaver::mayDiscard(OpenDocument& document)
{
    finishTyping();
    if (!document.isModified()) {
        return true;
    }
    m_workspace.setCurrent(&document);
    const auto choice = m_dialogs.askAboutUnsaved(document);
    return choice == FileDialogs::UnsavedChoice::Save ? save(document) : choice == FileDialogs::UnsavedChoice::Discard;
}

bool FileSaver::close(OpenDocument& document)
{
    const bool mayClose = !isSaving() && mayDiscard(document);
    if (mayClose) {
        m_workspace.remove(document);
    }
    return mayClose;
}

bool FileSaver::mayCloseAll()
{
    // A copy, since a file that is still being read may join during a question.
    const Workspace::Documents documents = m_workspace.all();
    return !isSaving() &&
           std::ranges::all_of(documents, [this](const auto& document) { return mayDiscard(*document); });
}

} // namespace playbench
