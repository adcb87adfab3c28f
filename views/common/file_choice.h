#pragma once

#include "core/formats/importers.h"
#include "views/common/open_document.h"

#include <QFileDialog>

/// What all of the window's file dialogs share.
namespace playbench {

/// The folder that was used last.
[[nodiscard]] QString lastFolder();
void setLastFolder(const QString& folder);

/// Runs the dialog, and remembers the folder. Empty when cancelled.
[[nodiscard]] QStringList chosenFiles(QFileDialog& dialog);

/// `*.wav`, `*.flac` and so on.
[[nodiscard]] QStringList patternsOf(std::span<const Importer> importers);
[[nodiscard]] QString nameFilterOf(const Importer& importer);

/// Asks for files of the same sort as the one named, to link a document to.
[[nodiscard]] QStringList askForFilesLike(const std::string& name, const OpenDocument& document, const QString& title,
                                          QWidget* parent, QFileDialog::FileMode mode = QFileDialog::ExistingFile);

} // namespace playbench
