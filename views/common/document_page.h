#pragma once

#include "views/common/lab_view.h"

#include <QSplitter>

class QLabel;
class QTabWidget;

namespace playbench {

/// Everything in one document's tab: the lab's panels between the panels that all labs share.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    DocumentPage(std::shared_ptr<OpenDocument> document, const LabUi& ui, QWidget* parent);
    ~DocumentPage() override;

    [[nodiscard]] OpenDocument& document() const { return *m_document; }
    [[nodiscard]] const LabUi& ui() const { return m_ui; }
    [[nodiscard]] const Commands& commands() const { return m_commands; }
    /// Null until the document has run and the page has shown, so that a tab in the background costs little.
    [[nodiscard]] LabView* view() const { return m_view.get(); }

    /// Whether its run, or a job that its document, its view or a panel owns, is at work.
    [[nodiscard]] bool isBusy() const;

Q_SIGNALS:
    void viewCreated();

protected:
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] bool isViewDue() const;
    void addRightColumn();
    QWidget* createLeftColumn(QWidget* tools);
    QSplitter* createMiddleColumn(const LabView::Panels& panels);
    void afterInput(const std::function<void()>& goOn);
    void createViewSoon();
    void createView();
    void showView(const LabView::Panels& panels, QWidget* left, QSplitter* middle);
    void addEditCommands();

    std::shared_ptr<OpenDocument> m_document;
    const LabUi& m_ui;
    Commands m_commands;
    std::unique_ptr<LabView> m_view;
    QSplitter* m_columns;
    QSplitter* m_rightColumn = nullptr;
    QTabWidget* m_sideTabs = nullptr;
    QLabel* m_placeholder;
};

} // namespace playbench
