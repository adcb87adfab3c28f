#include "app/gui/file_dialogs.h"

#include "core/catalog/labs.h"
#include "core/formats/document_file.h"
#include "core/formats/files.h"
#include "core/formats/report.h"
#include "views/common/file_choice.h"
#include "views/common/text.h"

#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace playbench {
namespace {

QString suggestedPath(const OpenDocument& document, const QString& suffix)
{
    if (document.path().isEmpty()) {
        static const QRegularExpression notWord("\\W+", QRegularExpression::UseUnicodePropertiesOption);
        return QDir(lastFolder()).absoluteFilePath(document.name().toLower().replace(notWord, "-") + suffix);
    }
    const QString ownSuffix = toQString(suffixOf(document.lab()));
    const QString& path = document.path();
    return (path.endsWith(ownSuffix, Qt::CaseInsensitive) ? path.chopped(ownSuffix.size()) : path) + suffix;
}

/// A plain suffix gets a word before it, so that the export does not take the name of its own song, model or map.
QString suggestedExportPath(const OpenDocument& document, const Exporter& exporter)
{
    const QString format = exporter.format;
    return suggestedPath(document, (format.contains('.') ? "." : ".export.") + format);
}

/// Qt changes only the last suffix of `file`, and a format may have two.
QString renamedFor(const Exporter& next, const Exporter& previous, const QFileInfo& file, const OpenDocument& document)
{
    QString stem = file.completeBaseName();
    if (stem.isEmpty() || stem == QFileInfo(suggestedExportPath(document, previous)).completeBaseName()) {
        return QFileInfo(suggestedExportPath(document, next)).fileName();
    }
    const QString firstSuffix = '.' + QFileInfo(previous.format).completeBaseName();
    if (QString(previous.format).contains('.') && stem.endsWith(firstSuffix, Qt::CaseInsensitive)) {
        stem.chop(firstSuffix.size());
    }
    return stem + '.' + next.format;
}

/// Whether the user took the step. Enter and Escape both decline, since the question may interrupt typing.
bool askPlainly(QWidget& window, const QString& text, const QString& step, const QString& refusal)
{
    QMessageBox box(QMessageBox::Warning, FileDialogs::tr("Changed by Another Program"), {}, {}, &window);
    box.setTextFormat(Qt::PlainText);
    box.setText(text);
    QPushButton* agree = box.addButton(step, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(refusal, QMessageBox::RejectRole));
    box.exec();
    return box.clickedButton() == agree;
}

} // namespace

QStringList FileDialogs::askWhatToOpen()
{
    QStringList patterns;
    for (const Lab* lab : allLabs()) {
        patterns.append('*' + toQString(suffixOf(*lab)));
    }
    patterns.append('*' + toQString(reportSuffix));
    QFileDialog dialog(&m_window, tr("Open"), lastFolder());
    dialog.setNameFilters(
        {tr("Documents and files to import (%1)").arg((patterns + patternsOf(allImporters())).join(' ')),
         tr("Playbench documents (%1)").arg(patterns.join(' ')), tr("All files (*)")});
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFiles(dialog);
}

QStringList FileDialogs::askWhatToImport()
{
    QStringList filters{tr("Files to import (%1)").arg(patternsOf(allImporters()).join(' '))};
    for (const Importer& importer : allImporters()) {
        filters.append(nameFilterOf(importer));
    }
    QFileDialog dialog(&m_window, tr("Import"), lastFolder());
    dialog.setNameFilters(filters);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFiles(dialog);
}

QString FileDialogs::suggestedReportPath(const OpenDocument& document)
{
    for (int number = 1;; ++number) {
        if (QString path = suggestedPath(document, QStringLiteral("-%1").arg(number) + toQString(reportSuffix));
            !QFileInfo::exists(path)) {
            return path;
        }
    }
}

QString FileDialogs::askWhereToSave(const OpenDocument& document)
{
    const QString suffix = toQString(suffixOf(document.lab()));
    QFileDialog dialog(&m_window, tr("Save As"), suggestedPath(document, suffix),
                       tr("%1 documents (*%2)").arg(coreText(document.lab().title), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return chosenFiles(dialog).value(0);
}

std::optional<FileDialogs::ExportChoice> FileDialogs::askWhereToExport(const OpenDocument& document)
{
    const std::vector<Exporter> exporters = exportersOf(document.lab());
    QStringList filters;
    for (const Exporter& exporter : exporters) {
        filters.append(QStringLiteral("%1 (*.%2)").arg(coreText(exporter.title), exporter.format));
    }
    const Exporter usual = findExporter(document.lab(), m_lastFormat).value_or(exporters.front());
    QFileDialog dialog(&m_window, tr("Export"), suggestedExportPath(document, usual));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectNameFilter(filters.filter(QStringLiteral("(*.%1)").arg(usual.format)).value(0));
    const auto chosenExporter = [&] {
        return exporters[std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter()))];
    };
    dialog.setDefaultSuffix(usual.format);
    std::optional<Exporter> picked;
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&] {
        const Exporter previous = picked.value_or(usual);
        picked = chosenExporter();
        dialog.setDefaultSuffix(picked->format);
        dialog.selectFile(renamedFor(*picked, previous, QFileInfo(dialog.selectedFiles().value(0)), document));
    });
    const QString path = chosenFiles(dialog).value(0);
    if (path.isEmpty()) {
        return std::nullopt;
    }
    // A typed suffix outranks the filter, unless both agree: `a.json` may be a `level.json`, and `a.level.glb` may be
    // the `glb` that the user has just picked.
    const Exporter chosen = chosenExporter();
    const Exporter typed = exporterForPath(document.lab(), path.toStdString()).value_or(chosen);
    const bool doBothAgree = std::string_view(chosen.format).ends_with(typed.format) ||
                             (picked && std::string_view(typed.format).ends_with(chosen.format));
    const Exporter exporter = doBothAgree ? chosen : typed;
    m_lastFormat = exporter.format;
    return ExportChoice{path, exporter};
}

FileDialogs::UnsavedChoice FileDialogs::askAboutUnsaved(const OpenDocument& document)
{
    QMessageBox box(QMessageBox::Warning, tr("Unsaved Changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to %1?").arg(document.name()));
    box.setDefaultButton(QMessageBox::Save);
    // Qt's own Korean for it means "ignore".
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    switch (box.exec()) {
    case QMessageBox::Save:
        return UnsavedChoice::Save;
    case QMessageBox::Discard:
        return UnsavedChoice::Discard;
    default:
        return UnsavedChoice::Cancel;
    }
}

bool FileDialogs::askToReload(const OpenDocument& document)
{
    return askPlainly(m_window,
                      tr("%1 has changed on disk, and you have unsaved changes to it.\n\n"
                         "If you reload it, Undo brings your version back.")
                          .arg(document.name()),
                      tr("&Reload"), tr("&Keep Mine"));
}

bool FileDialogs::askToOverwrite(const OpenDocument& document)
{
    return askPlainly(
        m_window, tr("%1 has changed on disk since it was read. Saving replaces those changes.").arg(document.name()),
        tr("&Save Anyway"), tr("Cancel"));
}

} // namespace playbench
