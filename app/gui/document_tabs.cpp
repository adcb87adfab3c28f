#include "app/gui/document_tabs.h"

#include "app/gui/lab_uis.h"
#include "core/formats/document_file.h"
#include "views/common/icons.h"
#include "views/common/text.h"
#include "views/common/theme.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace playbench {

DocumentTabs::DocumentTabs(QWidget* startPage) : m_bar(new QTabBar), m_pages(new QStackedWidget)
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
    connect(m_bar, &QTabBar::currentChanged, this, &DocumentTabs::showTab);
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

DocumentPage* DocumentTabs::findByPath(const QString& path) const
{
    for (DocumentPage* page : all()) {
        if (isSameFile(page->document().path().toStdString(), path.toStdString())) {
            return page;
        }
    }
    return nullptr;
}

DocumentPage& DocumentTabs::add(std::unique_ptr<OpenDocument> document)
{
    const LabUi& ui = uiOf(document->lab());
    auto* page = new DocumentPage(std::move(document), ui);
    m_histories.addStack(&page->document().history());
    m_pages->addWidget(page);
    const int index = m_bar->addTab(themedIcon(ui.icon), {});

    auto* closeButton = new QToolButton;
    closeButton->setIcon(themedIcon("x-lg", theme().mutedText));
    closeButton->setIconSize({10, 10});
    closeButton->setFixedSize(18, 18);
    closeButton->setFocusPolicy(Qt::NoFocus);
    closeButton->setToolTip(tr("Close"));
    m_bar->setTabButton(index, QTabBar::RightSide, closeButton);
    connect(closeButton, &QToolButton::clicked, page, [this, page] { Q_EMIT closeRequested(page); });
    connect(&page->document(), &OpenDocument::titleChanged, this, [this, page] { showTitle(*page); });
    connect(page, &DocumentPage::viewCreated, this, &DocumentTabs::currentChanged);
    showTitle(*page);
    show(*page);
    return *page;
}

void DocumentTabs::remove(DocumentPage& page)
{
    const int index = m_pages->indexOf(&page);
    page.document().disconnect(this);
    m_pages->removeWidget(&page);
    m_bar->removeTab(index);
    showTab(m_bar->currentIndex());
    page.deleteLater();
}

void DocumentTabs::show(DocumentPage& page)
{
    m_bar->setCurrentIndex(m_pages->indexOf(&page));
}

void DocumentTabs::cycle(int direction)
{
    m_bar->setCurrentIndex((m_bar->currentIndex() + direction + m_bar->count()) % m_bar->count());
}

void DocumentTabs::showTab(int index)
{
    m_pages->setCurrentIndex(index);
    for (const DocumentPage* page : all()) {
        if (page != current()) {
            page->document().playhead().pause();
        }
    }
    m_histories.setActiveStack(current() != nullptr ? &current()->document().history() : nullptr);
    if (!m_bar->hasFocus()) {
        m_pages->currentWidget()->setFocus();
    }
    Q_EMIT currentChanged();
}

void DocumentTabs::showTitle(DocumentPage& page)
{
    const OpenDocument& document = page.document();
    const int index = m_pages->indexOf(&page);
    m_bar->setTabText(index,
                      document.name().replace("&", "&&") + (document.isModified() ? QStringLiteral(" •") : QString()));
    m_bar->setTabToolTip(index, plainToolTip(document.path()));
    Q_EMIT currentChanged();
}

} // namespace playbench
