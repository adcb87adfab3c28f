#include "app/gui/file_exporter.h"

#include "app/gui/waiting.h"
#include "core/formats/files.h"

#include <QSettings>

namespace playbench {
namespace {

constexpr const char* onSaveKey = "files/exportOnSave";
/// From a document's path to the path and the format of its last export.
constexpr const char* lastExportsKey = "files/lastExports";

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

FileExporter::FileExporter(Workspace& workspace, FileDialogs& dialogs) : m_workspace(workspace), m_dialogs(dialogs)
{
    connect(&workspace, &Workspace::removed, this,
            [this](const OpenDocument* document) { m_choicesOfUntitled.erase(document); });
}

std::optional<FileExporter::Choice> FileExporter::lastChoice(const OpenDocument& document) const
{
    if (const auto found = m_choicesOfUntitled.find(&document); found != m_choicesOfUntitled.end()) {
        return found->second;
    }
    const QStringList stored = QSettings().value(lastExportsKey).toMap().value(document.path()).toStringList();
    const auto exporter = findExporter(document.lab(), stored.value(1).toStdString());
    return exporter ? std::optional(Choice{stored.front(), *exporter}) : std::nullopt;
}

void FileExporter::remember(const OpenDocument& document, const Choice& choice)
{
    if (document.path().isEmpty()) {
        m_choicesOfUntitled.insert_or_assign(&document, choice);
        return;
    }
    m_choicesOfUntitled.erase(&document);
    QSettings settings;
    QVariantMap all = settings.value(lastExportsKey).toMap();
    all[document.path()] = QStringList{choice.path, choice.exporter.format};
    settings.setValue(lastExportsKey, all);
}

void FileExporter::askAndExport(OpenDocument& document)
{
    if (const auto choice = m_dialogs.askWhereToExport(document); choice && start(document, *choice)) {
        remember(document, *choice);
    }
}

void FileExporter::exportAgain(OpenDocument& document)
{
    if (const auto choice = lastChoice(document)) {
        start(document, *choice);
    } else {
        askAndExport(document);
    }
}

bool FileExporter::exportsOnSave()
{
    return QSettings().value(onSaveKey).toBool();
}

void FileExporter::setExportsOnSave(bool isOn)
{
    QSettings().setValue(onSaveKey, isOn);
}

void FileExporter::afterSave(OpenDocument* document)
{
    const auto choice = lastChoice(*document);
    if (choice) {
        remember(*document, *choice);
    }
    if (choice && exportsOnSave()) {
        start(*document, *choice);
    } else if (exportsOnSave()) {
        Q_EMIT m_workspace.noted(tr("Export %1 once, and each save will repeat that export.").arg(document->name()));
    }
}

void FileExporter::finish()
{
    waitFor(m_exporting, m_dialogs.window(), tr("Finishing the export…"));
}

bool FileExporter::start(const OpenDocument& document, const Choice& choice)
{
    for (const auto& other : m_workspace.all()) {
        if (const Status allowed =
                checkExportPath(choice.path.toStdString(), other->value(), other->path().toStdString());
            !allowed) {
            return m_workspace.report(allowed, {});
        }
    }
    finish();
    m_exporting.start([this, choice, value = document.value(), earlier = document.outcome(),
                       name = document.name().toStdString()](LatestJob::Control& control) {
        const Status written =
            inFile(name, computeOutcome(value, earlier, control)).and_then([&](const Outcome& outcome) {
                return writeExportFile(outcome, choice, control);
            });
        return [this, written, path = choice.path] { m_workspace.report(written, tr("Exported %1").arg(path)); };
    });
    return true;
}

} // namespace playbench
