#include "views/common/file_choice.h"

#include "views/common/text.h"

#include <QSettings>

namespace playbench {
namespace {

constexpr const char* lastFolderKey = "files/lastFolder";
constexpr const char* lastLinkFolderKey = "files/lastLinkFolder";

} // namespace

void setLastFolder(const QString& folder)
{
    QSettings().setValue(lastFolderKey, folder);
}

QString lastFolder()
{
    const QString folder = QSettings().value(lastFolderKey).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

QStringList chosenFiles(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QStringList files = dialog.selectedFiles();
    setLastFolder(QFileInfo(files.value(0)).absolutePath());
    return files;
}

QStringList patternsOf(std::span<const Importer> importers)
{
    QStringList patterns;
    for (const Importer& importer : importers) {
        for (const std::string_view suffix : importer.suffixes) {
            patterns.append("*." + toQString(suffix));
        }
    }
    return patterns;
}

QString nameFilterOf(const Importer& importer)
{
    return QStringLiteral("%1 (%2)").arg(coreText(importer.title), patternsOf({&importer, 1}).join(' '));
}

QStringList askForFilesLike(const std::string& name, const OpenDocument& document, const QString& title,
                            QWidget* parent, QFileDialog::FileMode mode)
{
    QStringList filters{OpenDocument::tr("All files (*)")};
    if (const Importer* importer = findImporter(name)) {
        filters.prepend(nameFilterOf(*importer));
    }
    // Models and songs have a folder of their own, so that the next Save does not start among them.
    const QString usual = document.path().isEmpty() ? lastFolder() : QFileInfo(document.path()).path();
    const QString last = QSettings().value(lastLinkFolderKey).toString();
    QFileDialog dialog(parent, title, QFileInfo(last).isDir() ? last : usual);
    dialog.setNameFilters(filters);
    dialog.setFileMode(mode);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QSettings().setValue(lastLinkFolderKey, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace playbench
