#pragma once

#include "app/gui/appearance.h"
#include "app/gui/document_tabs.h"
#include "app/gui/file_exporter.h"
#include "app/gui/file_opener.h"
#include "app/gui/file_watch.h"

#include <QMainWindow>

namespace playbench {

class MessageBar;
class Shell;

/// Owns the documents and what is done with their files. Everything visible in it belongs to its `Shell`.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Workspace& workspace() { return m_workspace; }
    [[nodiscard]] FileDialogs& dialogs() { return m_dialogs; }
    [[nodiscard]] FileOpener& files() { return m_opener; }
    [[nodiscard]] FileSaver& saver() { return m_saver; }
    [[nodiscard]] FileExporter& exporter() { return m_exporter; }

    [[nodiscard]] DocumentTabs& tabs() const;
    [[nodiscard]] const MessageBar& messages() const;
    /// Whether anything is still being read, run, drawn or exported in the background.
    [[nodiscard]] bool isBusy();

    /// Builds the shell anew. The documents keep their histories, selections and playheads.
    void setAppearance(const Appearance& appearance);

Q_SIGNALS:
    /// Every document has been saved or discarded.
    void closed();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool isForward) override;

private:
    Workspace m_workspace;
    FileDialogs m_dialogs{*this};
    FileOpener m_opener{m_workspace};
    FileSaver m_saver{m_workspace, m_dialogs};
    FileExporter m_exporter{m_workspace, m_dialogs};
    FileWatch m_watch{m_workspace, m_dialogs, m_saver};
    std::unique_ptr<Shell> m_shell;
};

} // namespace playbench
