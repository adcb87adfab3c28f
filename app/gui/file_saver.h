#pragma once

#include "app/gui/file_dialogs.h"
#include "app/gui/workspace.h"

namespace playbench {

/// Saving and closing: everything that could lose work. Each call says whether the user may go on.
class FileSaver : public QObject {
    Q_OBJECT

public:
    FileSaver(Workspace& workspace, FileDialogs& dialogs) : m_workspace(workspace), m_dialogs(dialogs) {}

    bool save(OpenDocument& document);
    bool saveAs(OpenDocument& document);
    bool close(OpenDocument& document);
    bool mayCloseAll();

    [[nodiscard]] bool isSaving() const { return m_writing.isBusy(); }

Q_SIGNALS:
    void saved(playbench::OpenDocument* document);

private:
    bool saveTo(OpenDocument& document, const QString& path);
    bool mayDiscard(OpenDocument& document);

    Workspace& m_workspace;
    FileDialogs& m_dialogs;
    LatestJob m_writing;
};

} // namespace playbench
