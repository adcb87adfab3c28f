#pragma once

#include "app/gui/document_tabs.h"

namespace playbench {

class MainWindow;
class MenuBar;
class MessageBar;
class StartPage;
class StatusBar;

/// Everything that shows in the main window, in one theme and one language. It takes its widgets with it when it goes.
class Shell : public QObject {
    Q_OBJECT

public:
    explicit Shell(MainWindow& window);
    ~Shell() override;

    [[nodiscard]] DocumentTabs& tabs() { return *m_tabs; }
    [[nodiscard]] const MessageBar& messages() const { return *m_messages; }
    [[nodiscard]] bool isBusy() const;

private:
    /// The window's and the current page's.
    [[nodiscard]] QList<QAction*> activeCommands() const;
    void addShellCommands();
    void createToolBar();
    void createHistoryPanel();
    void connectMessages();
    void watchDocument(OpenDocument& document);
    void showCurrentPage();

    MainWindow& m_window;
    Commands m_commands;
    StartPage* m_startPage = nullptr;
    MessageBar* m_messages;
    StatusBar* m_status;
    MenuBar* m_menus = nullptr;
    std::unique_ptr<DocumentTabs> m_tabs;
    QList<QWidget*> m_widgets;
};

} // namespace playbench
