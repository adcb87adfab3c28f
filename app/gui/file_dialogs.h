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

    void startIn(const QString& folder) { m_lastFolder = folder; }

    [[nodiscard]] QStringList askWhatToOpen();
    [[nodiscard]] QStringList askWhatToImport();
    /// Empty when cancelled.
    [[nodiscard]] QString askWhereToSave(const OpenDocument& document);
    [[nodiscard]] std::optional<ExportChoice> askWhereToExport(const OpenDocument& document);
    /// One that no file has yet.
    [[nodiscard]] QString suggestedReportPath(const OpenDocument& document) const;
    [[nodiscard]] UnsavedChoice askAboutUnsaved(const OpenDocument& document);

private:
    [[nodiscard]] QString suggestedPath(const OpenDocument& document, const QString& suffix) const;

    QWidget& m_window;
    QString m_lastFolder = QStringLiteral(".");
    std::string m_lastFormat;
};

} // namespace playbench
