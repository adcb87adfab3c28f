#pragma once

#include "app/gui/file_dialogs.h"
#include "app/gui/workspace.h"

#include <map>

namespace playbench {

/// Writes exports in the background, and remembers each document's last one.
class FileExporter : public QObject {
    Q_OBJECT

public:
    FileExporter(Workspace& workspace, FileDialogs& dialogs);

    void askAndExport(OpenDocument& document);
    /// To the same file and format as last time. Asks if there was no last time.
    void exportAgain(OpenDocument& document);

    /// Whether each save of a document repeats its last export.
    [[nodiscard]] static bool exportsOnSave();
    static void setExportsOnSave(bool isOn);
    void afterSave(OpenDocument* document);

    void finish();
    /// Its progress is in bytes.
    [[nodiscard]] LatestJob& exporting() { return m_exporting; }

private:
    using Choice = FileDialogs::ExportChoice;

    [[nodiscard]] std::optional<Choice> lastChoice(const OpenDocument& document) const;
    void remember(const OpenDocument& document, const Choice& choice);
    bool start(const OpenDocument& document, const Choice& choice);

    Workspace& m_workspace;
    FileDialogs& m_dialogs;
    std::map<const OpenDocument*, Choice> m_choicesOfUntitled;
    LatestJob m_exporting;
};

} // namespace playbench
