#include "views/common/file_choice.h"

#include "views/common/text.h"

#include <QSettings>

namespace playbench {
namespace {

constexpr const char* lastFolderKey = "files/lastFolder";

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
    QFileDialog dialog(parent, title, document.path().isEmpty() ? lastFolder() : QFileInfo(document.path()).path());
    dialog.setNameFilters(filters);
    dialog.setFileMode(mode);
    return chosenFiles(dialog);
}

} // namespace playbench
