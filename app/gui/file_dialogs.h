#pragma once

#include "core/formats/exporters.h"
#include "views/common/open_document.h"

#include <QCoreApplication>

namespace playbench {

/// The questions that the window asks about files. Each starts in the folder that was used last.
class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    enum class UnsavedChoice : std::uint8_t { Save, Discard, Cancel };

    struct ExportChoice {
        QString path;
        Exporter exporter;
    };

    explicit FileDialogs(QWidget& window) : m_window(window) {}

    [[nodiscard]] QWidget& window() const { return m_window; }

    [[nodiscard]] QStringList askWhatToOpen();
    [[nodiscard]] QStringList askWhatToImport();
    /// Empty when cancelled.
    [[nodiscard]] QString askWhereToSave(const OpenDocument& document);
    [[nodiscard]] std::optional<ExportChoice> askWhereToExport(const OpenDocument& document);
    /// One that no file has yet.
    [[nodiscard]] static QString suggestedReportPath(const OpenDocument& document);
    [[nodiscard]] UnsavedChoice askAboutUnsaved(const OpenDocument& document);
    /// Both are for a file that another program has changed.
    [[nodiscard]] bool askToReload(const OpenDocument& document);
    [[nodiscard]] bool askToOverwrite(const OpenDocument& document);

private:
    QWidget& m_window;

    std::string m_lastFormat;
};

} // namespace playbench
