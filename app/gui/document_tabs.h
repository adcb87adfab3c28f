#pragma once

#include "app/gui/workspace.h"
#include "views/common/document_page.h"

class QStackedWidget;
class QTabBar;

namespace playbench {

/// The start page and a page for each document of the workspace, with the bar that chooses between them.
class DocumentTabs : public QObject {
    Q_OBJECT

public:
    /// The caller puts `bar()` and `pages()` into a window.
    DocumentTabs(Workspace& workspace, QWidget* startPage);

    [[nodiscard]] QTabBar* bar() const { return m_bar; }
    [[nodiscard]] QStackedWidget* pages() const { return m_pages; }

    /// Null on the start page.
    [[nodiscard]] DocumentPage* current() const;
    [[nodiscard]] QList<DocumentPage*> all() const;
    /// Goes round: 1 is the next tab and -1 the one before.
    void cycle(int direction);

Q_SIGNALS:
    /// Another page shows, or the one that shows has a new title or its view.
    void currentChanged();
    void closeRequested(playbench::OpenDocument* document);

private:
    /// The start page's for null.
    [[nodiscard]] int indexOf(const OpenDocument* document) const;
    void add(const std::shared_ptr<OpenDocument>& document);
    void remove(const OpenDocument* document);
    void showTab(int index);
    void showTitle(const OpenDocument& document);

    Workspace& m_workspace;
    QTabBar* m_bar;
    QStackedWidget* m_pages;
};

} // namespace playbench
