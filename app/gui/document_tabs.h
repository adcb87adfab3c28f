#pragma once

#include "views/common/document_page.h"

#include <QUndoGroup>

class QStackedWidget;
class QTabBar;

namespace playbench {

/// The start page and a page for each open document, with the bar that chooses between them.
class DocumentTabs : public QObject {
    Q_OBJECT

public:
    /// The caller puts `bar()` and `pages()` into a window.
    explicit DocumentTabs(QWidget* startPage);

    [[nodiscard]] QTabBar* bar() const { return m_bar; }
    [[nodiscard]] QStackedWidget* pages() const { return m_pages; }
    [[nodiscard]] QUndoGroup& histories() { return m_histories; }

    /// Null on the start page.
    [[nodiscard]] DocumentPage* current() const;
    [[nodiscard]] QList<DocumentPage*> all() const;
    [[nodiscard]] DocumentPage* findByPath(const QString& path) const;

    DocumentPage& add(std::unique_ptr<OpenDocument> document);
    void remove(DocumentPage& page);
    void show(DocumentPage& page);
    /// Goes round: 1 is the next tab and -1 the one before.
    void cycle(int direction);

Q_SIGNALS:
    /// Another page shows, or the one that shows has a new title or its view.
    void currentChanged();
    void closeRequested(playbench::DocumentPage* page);

private:
    void showTab(int index);
    void showTitle(DocumentPage& page);

    QTabBar* m_bar;
    QStackedWidget* m_pages;
    QUndoGroup m_histories;
};

} // namespace playbench
