#include "app/gui/file_actions.h"

#include "app/gui/report_dialog.h"
#include "core/formats/document_file.h"
#include "core/formats/files.h"
#include "core/formats/maps/map_import.h"
#include "views/common/text.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QProgressDialog>
#include <QStackedWidget>

namespace playbench {
namespace {

/// A field commits what is typed in it when it loses the focus.
void finishTyping()
{
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

Status writeExportFile(const Outcome& outcome, const FileDialogs::ExportChoice& choice, LatestJob::Control& control)
{
    control.progress = 0;
    return writeFile(choice.path.toStdString(), [&](const Sink& sink) {
        const Status written = choice.exporter.write(outcome.finished(), [&](std::string_view bytes) {
            control.progress += static_cast<double>(bytes.size());
            return !control.isCancelled && sink(bytes);
        });
        return control.isCancelled ? fail("cancelled") : written;
    });
}

} // namespace

FileActions::FileActions(QWidget& window, DocumentTabs& tabs) : m_tabs(tabs), m_dialogs(window)
{
    connect(&m_reading, &LatestJob::busyChanged, this, &FileActions::readNext);
    connect(&tabs, &DocumentTabs::closeRequested, this, [this](DocumentPage* page) { close(*page); });
}

DocumentPage& FileActions::addTab(const Value& value, const QString& path, const QString& name)
{
    DocumentPage& page = m_tabs.add(std::make_unique<OpenDocument>(value, path, name));
    connect(&page.document(), &OpenDocument::openRequested, this,
            [this](const Value& other, const QString& otherName) { addTab(other, {}, otherName); });
    Q_EMIT opened(&page.document());
    return page;
}

void FileActions::create(const Lab& lab)
{
    addTab(lab.starter(), {}, tr("Untitled %1").arg(coreText(lab.title)));
}

void FileActions::askAndOpen()
{
    open(m_dialogs.askWhatToOpen());
}

void FileActions::askAndImport()
{
    open(m_dialogs.askWhatToImport());
}

void FileActions::open(const QStringList& sources, bool playsAtOnce)
{
    for (const QString& source : sources) {
        m_unread.append({source, playsAtOnce});
    }
    readNext();
}

void FileActions::readNext()
{
    if (m_reading.isBusy() || m_unread.isEmpty()) {
        return;
    }
    m_reading.start([this, request = m_unread.takeFirst()](LatestJob::Control& control) -> LatestJob::Delivery {
        const ImportRequest file{request.source.toStdString(), [&control] { return !control.isCancelled; }};
        if (isReportPath(file.path)) {
            return [this, request, read = loadReport(file.path)] { showReport(request.source, read); };
        }
        // Other programs write JSON too, so only trying tells.
        const bool isJson = lowerSuffixOf(file.path) == "json";
        const bool isImportable = findImporter(file.path) != nullptr;
        const auto document = isImportable && !isJson ? Result<Value>(fail("no document")) : loadDocument(file.path);
        if (!document && isImportable) {
            if (auto imported = importFile(file); imported || !isJson || cqb::isTiledJson(file.path)) {
                return [this, request, imported] { showImported(request, imported); };
            }
        }
        return [this, request, document] { showRead(request, document); };
    });
}

void FileActions::showImported(const OpenRequest& request, const Result<Imported>& imported)
{
    if (!imported) {
        Q_EMIT failed(toQString(imported.error().message()));
        return;
    }
    m_dialogs.startIn(QFileInfo(request.source).absolutePath());
    addTab(imported->document, {}, toQString(findField(imported->document, "title")->text()));
    QStringList lines{tr("Imported %1.").arg(QFileInfo(request.source).fileName())};
    for (const std::string& note : imported->notes) {
        lines.append(toQString(note));
    }
    Q_EMIT noted(lines.join(' '));
}

void FileActions::showReport(const QString& path, const Result<MomentReport>& read)
{
    if (!read) {
        Q_EMIT failed(toQString(read.error().message()));
        return;
    }
    DocumentPage& page = addTab(read->document, {}, QFileInfo(path).fileName().chopped(reportSuffix.size()));
    connect(&page, &DocumentPage::viewCreated, this, [this, &document = page.document(), saved = *read] {
        document.playhead().seek(saved.time);
        const QString note =
            saved.note.empty() ? QString() : tr("Its note: %1").arg(toQString(saved.note).simplified());
        if (const std::string mismatch = mismatchOf(saved, Seeker(document.outcome().recording).seek(saved.time));
            !mismatch.empty()) {
            Q_EMIT failed(toQString(mismatch) + ' ' + note);
        } else {
            Q_EMIT noted(tr("Replayed the report to %1, with the same hash.").arg(clockText(saved.time)) + ' ' + note);
        }
    });
}

void FileActions::reportMoment(OpenDocument& document)
{
    document.playhead().pause();
    const Outcome shown = document.outcome();
    if (!shown.recording) {
        Q_EMIT failed(tr("There is nothing to report until the document has run."));
        return;
    }
    const double time = document.playhead().time();
    QWidget* window = m_tabs.pages()->window();
    QBuffer picture;
    window->grab().save(&picture, "PNG");
    ReportDialog dialog(m_dialogs.suggestedReportPath(document), time, window);
    if (dialog.exec() == QDialog::Accepted) {
        report(saveReport(dialog.path().toStdString(), shown.document, Seeker(shown.recording).seek(time), time,
                          dialog.note().toStdString(), picture.data().toStdString()),
               tr("Saved %1").arg(dialog.path()));
    }
}

void FileActions::showRead(const OpenRequest& request, const Result<Value>& document)
{
    const bool isExample = request.source.startsWith(toQString(examplePrefix));
    const QString path = isExample ? QString() : QFileInfo(request.source).absoluteFilePath();
    if (DocumentPage* already = m_tabs.findByPath(path)) {
        m_tabs.show(*already);
    } else if (!document) {
        Q_EMIT failed(toQString(document.error().message()));
    } else {
        DocumentPage& page = addTab(*document, path, toQString(findField(*document, "title")->text()));
        if (request.playsAtOnce) {
            connect(&page, &DocumentPage::viewCreated, &page.document().playhead(), &Playhead::play);
        }
    }
}

bool FileActions::save(OpenDocument& document)
{
    return document.path().isEmpty() ? saveAs(document) : saveTo(document, document.path());
}

bool FileActions::saveAs(OpenDocument& document)
{
    finishTyping();
    const QString path = m_dialogs.askWhereToSave(document);
    if (const DocumentPage* other = m_tabs.findByPath(path); other != nullptr && &other->document() != &document) {
        Q_EMIT failed(tr("%1: it is open in another tab; close that first, or choose another name").arg(path));
        return false;
    }
    return !path.isEmpty() && saveTo(document, path);
}

bool FileActions::saveTo(OpenDocument& document, const QString& path)
{
    finishTyping();
    return report(document.saveAs(path), tr("Saved %1").arg(path));
}

bool FileActions::mayDiscard(DocumentPage& page)
{
    finishTyping();
    if (!page.document().isModified()) {
        return true;
    }
    m_tabs.show(page);
    const auto choice = m_dialogs.askAboutUnsaved(page.document());
    return choice == FileDialogs::UnsavedChoice::Save ? save(page.document())
                                                      : choice == FileDialogs::UnsavedChoice::Discard;
}

bool FileActions::close(DocumentPage& page)
{
    const bool mayClose = mayDiscard(page);
    if (mayClose) {
        m_tabs.remove(page);
    }
    return mayClose;
}

bool FileActions::prepareToQuit()
{
    waitForExport();
    return std::ranges::all_of(m_tabs.all(), [this](DocumentPage* page) { return mayDiscard(*page); });
}

void FileActions::waitForExport()
{
    if (m_exporting.isBusy()) {
        QProgressDialog progress(tr("Finishing the export…"), tr("Abandon It"), 0, 0, m_tabs.pages());
        connect(&m_exporting, &LatestJob::busyChanged, &progress, &QDialog::accept);
        progress.exec();
    }
}

void FileActions::exportDocument(OpenDocument& document)
{
    finishTyping();
    const auto choice = m_dialogs.askWhereToExport(document);
    if (!choice) {
        return;
    }
    for (const DocumentPage* page : m_tabs.all()) {
        if (const Status allowed = checkExportPath(choice->path.toStdString(), page->document().value(),
                                                   page->document().path().toStdString());
            !allowed) {
            report(allowed, {});
            return;
        }
    }
    waitForExport();
    m_exporting.start([this, choice = *choice, value = document.value(), earlier = document.outcome(),
                       name = document.name().toStdString()](LatestJob::Control& control) {
        const Status written =
            inFile(name, computeOutcome(value, earlier, control)).and_then([&](const Outcome& outcome) {
                return writeExportFile(outcome, choice, control);
            });
        return [this, written, path = choice.path] { report(written, tr("Exported %1").arg(path)); };
    });
}

bool FileActions::report(const Status& status, const QString& success)
{
    if (status) {
        Q_EMIT succeeded(success);
    } else {
        Q_EMIT failed(toQString(status.error().message()));
    }
    return status.has_value();
}

} // namespace playbench
