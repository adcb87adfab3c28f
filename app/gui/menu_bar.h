#pragma once

#include "app/gui/file_opener.h"
#include "views/common/document_page.h"

#include <QMenuBar>

namespace playbench {

/// Sorts the window's commands and the current page's into menus, by the start of their ids.
class MenuBar : public QMenuBar {
    Q_OBJECT

public:
    MenuBar(const Commands& commands, FileOpener& opener);

    /// Null for the start page.
    void showPage(const DocumentPage* page);
    /// Valid until the next call, or until the File menu opens.
    [[nodiscard]] QList<QAction*> recentFileActions();

private:
    void createFileMenu();

    const Commands& m_commands;
    FileOpener& m_opener;
    QMenu* m_recent;
    QMenu* m_edit = nullptr;
    QMenu* m_view = nullptr;
    QMenu* m_play = nullptr;
    QMenu* m_lab = nullptr;
    QMenu* m_help = nullptr;
};

} // namespace playbench
