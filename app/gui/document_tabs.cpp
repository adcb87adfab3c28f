#include "app/gui/document_tabs.h"

#include "app/gui/lab_uis.h"
#include "views/common/icons.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace playbench {

DocumentTabs::DocumentTabs(Workspace& workspace, QWidget* startPage)
    : m_workspace(workspace), m_bar(new QTabBar), m_pages(new QStackedWidget)
{
    m_bar->setObjectName("documents");
    m_bar->setDrawBase(false);
    m_bar->setExpanding(false);
    m_bar->setElideMode(Qt::ElideMiddle);
    m_bar->setFocusPolicy(Qt::TabFocus);
    m_bar->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_bar->addTab(themedIcon("house-fill"), tr("Start"));
    m_pages->addWidget(startPage);
    m_bar->setAccessibleName(tr("Documents"));
    for (const auto& document : workspace.all()) {
        add(document);
    }
    const auto follow = [this] { m_bar->setCurrentIndex(indexOf(m_workspace.current())); };
    connect(m_bar, &QTabBar::currentChanged, this, &DocumentTabs::showTab);
    connect(&workspace, &Workspace::added, this, &DocumentTabs::add);
    connect(&workspace, &Workspace::removed, this, &DocumentTabs::remove);
    connect(&workspace, &Workspace::currentChanged, this, follow);
    follow();
}

DocumentPage* DocumentTabs::current() const
{
    return qobject_cast<DocumentPage*>(m_pages->currentWidget());
}

QList<DocumentPage*> DocumentTabs::all() const
{
    QList<DocumentPage*> pages;
    for (int index = 1; index < m_pages->count(); ++index) {
        pages.append(qobject_cast<DocumentPage*>(m_pages->widget(index)));
    }
    return pages;
}

int DocumentTabs::indexOf(const OpenDocument* document) const
{
    for (DocumentPage* page : all()) {
        if (&page->document() == document) {
            return m_pages->indexOf(page);
        }
    }
    return 0;
}

void DocumentTabs::add(const std::shared_ptr<OpenDocument>& document)
{
    const LabUi& ui = uiOf(document->lab());
    auto* page = new DocumentPage(document, ui, m_pages);
    m_pages->addWidget(page);
    const int index = m_bar->addTab(themedIcon(ui.icon), {});

    auto* closeButton = new QToolButton;
    closeButton->setIcon(themedIcon("x-lg", theme().mutedText));
    closeButton->setIconSize({10, 10});
    closeButton->setFixedSize(18, 18);
    closeButton->setFocusPolicy(Qt::NoFocus);
    closeButton->setToolTip(tr("Close"));
    closeButton->setAccessibleName(closeButton->toolTip());
    m_bar->setTabButton(index, QTabBar::RightSide, closeButton);
    connect(closeButton, &QToolButton::clicked, page, [this, page] { Q_EMIT closeRequested(&page->document()); });
    connect(document.get(), &OpenDocument::titleChanged, this, [this, page] { showTitle(page->document()); });
    connect(page, &DocumentPage::viewCreated, this, &DocumentTabs::currentChanged);
    showTitle(*document);
}

void DocumentTabs::remove(const OpenDocument* document)
{
    const int index = indexOf(document);
    QWidget* page = m_pages->widget(index);
    document->disconnect(this);
    m_pages->removeWidget(page);
    m_bar->removeTab(index);
    showTab(m_bar->currentIndex());
    page->deleteLater();
}

void DocumentTabs::cycle(int direction)
{
    m_bar->setCurrentIndex((m_bar->currentIndex() + direction + m_bar->count()) % m_bar->count());
}

void DocumentTabs::showTab(int index)
{
    m_pages->setCurrentIndex(index);
    m_workspace.setCurrent(current() != nullptr ? &current()->document() : nullptr);
    if (!m_bar->hasFocus()) {
        m_pages->currentWidget()->setFocus();
    }
    Q_EMIT currentChanged();
}

void DocumentTabs::showTitle(const OpenDocument& document)
{
    const int index = indexOf(&document);
    m_bar->setTabText(index,
                      plainButtonText(document.name()) + (document.isModified() ? QStringLiteral(" •") : QString()));
    m_bar->setTabToolTip(index, plainToolTip(document.path()));
    Q_EMIT currentChanged();
}

} // namespace playbench
