#pragma once

#include "app/gui/file_actions.h"

#include <QMainWindow>

namespace playbench {

class MessageBar;
class StartPage;
class StatusBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] DocumentTabs& tabs() { return *m_tabs; }
    [[nodiscard]] FileActions& files() { return *m_files; }
    [[nodiscard]] const MessageBar& messages() const { return *m_messages; }
    /// Whether anything is still being read, run, drawn or exported in the background.
    [[nodiscard]] bool isBusy() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileCommands();
    void addWindowCommands();
    void createMenus();
    void createToolBar();
    void connectMessages();
    void showCurrentPage();
    void showAbout();

    Commands m_commands;
    StartPage* m_startPage = nullptr;
    MessageBar* m_messages;
    StatusBar* m_status;
    QMenu* m_editMenu = nullptr;
    QMenu* m_playMenu = nullptr;
    QMenu* m_labMenu = nullptr;
    QList<QAction*> m_documentActions;
    std::unique_ptr<DocumentTabs> m_tabs;
    std::unique_ptr<FileActions> m_files;
};

} // namespace playbench
