#include "views/common/document_page.h"

#include "views/common/findings_panel.h"
#include "views/common/inspector.h"
#include "views/common/object_list.h"
#include "views/common/page_layout.h"
#include "views/common/quick_fix_bar.h"
#include "views/common/relinking.h"
#include "views/common/stage_hint.h"
#include "views/common/text.h"
#include "views/common/transport.h"

#include <QLabel>
#include <QTabWidget>
#include <QVBoxLayout>

namespace playbench {
namespace {

QSplitter* createSplitter(Qt::Orientation orientation)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(3);
    splitter->setChildrenCollapsible(false);
    return splitter;
}

/// The last widget takes the height that is left.
QWidget* stacked(QWidget* top, QWidget* bottom)
{
    auto* container = new QWidget;
    auto* layout = new QVBoxLayout(container);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (top != nullptr) {
        layout->addWidget(top);
    }
    layout->addWidget(bottom, 1);
    return container;
}

} // namespace

DocumentPage::DocumentPage(std::shared_ptr<OpenDocument> document, const LabUi& ui, QWidget* parent)
    : QWidget(parent),
      m_document(std::move(document)),
      m_ui(ui),
      m_commands(*this),
      m_columns(createSplitter(Qt::Horizontal)),
      m_placeholder(mutedLabel(tr("Running…")))
{
    // A click on a button hands the keys to the stage, so that the next shortcut is not typed into the last field.
    setFocusPolicy(Qt::ClickFocus);
    m_placeholder->setAlignment(Qt::AlignCenter);
    m_placeholder->setWordWrap(true);
    offerRelinking(*m_placeholder, *m_document);
    // From the outside in, as Qt styles all that is in a widget again whenever it gets a parent.
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_columns);
    m_columns->addWidget(m_placeholder);
    addRightColumn();
    m_columns->setStretchFactor(0, 1);
    m_columns->setSizes({1, PageLayout::rightWidth});

    addEditCommands();
    const auto showFailure = [this] { m_placeholder->setText(errorText(*m_document->failure())); };
    connect(m_document.get(), &OpenDocument::runFailed, m_placeholder, showFailure);
    connect(m_document.get(), &OpenDocument::outcomeChanged, this, &DocumentPage::createViewSoon);
    if (m_document->failure()) {
        showFailure();
    }
}

DocumentPage::~DocumentPage()
{
    // The panels use the view and the document, so they go first, and must hear nothing more.
    m_document->playhead().pause();
    m_document->endGesture();
    const QSignalBlocker silence(*m_document);
    delete m_columns;
    m_view.reset();
}

bool DocumentPage::isViewDue() const
{
    return !m_view && isVisible() && m_document->outcome().recording;
}

void DocumentPage::showEvent(QShowEvent* /*event*/)
{
    createViewSoon();
}

/// Making the page, making its view, laying that out and drawing it each take a frame or two.
void DocumentPage::afterInput(const std::function<void()>& goOn)
{
    QTimer::singleShot(1, this, goOn);
}

void DocumentPage::createViewSoon()
{
    if (!m_view) {
        afterInput([this] { createView(); });
    }
}

bool DocumentPage::isBusy() const
{
    const QList<LatestJob*> jobs = findChildren<LatestJob*>() + m_document->findChildren<LatestJob*>() +
                                   (m_view ? m_view->findChildren<LatestJob*>() : QList<LatestJob*>());
    return isViewDue() || !updatesEnabled() || m_document->simulation().isBusy() ||
           std::ranges::any_of(jobs, &LatestJob::isBusy);
}

void DocumentPage::addRightColumn()
{
    auto* findings = new FindingsPanel(*m_document);
    m_sideTabs = new QTabWidget;
    m_sideTabs->setDocumentMode(true);
    m_sideTabs->tabBar()->setDrawBase(false);
    m_sideTabs->tabBar()->setFocusPolicy(Qt::TabFocus);
    QWidget* findingsTab = stacked(nullptr, findings);
    m_sideTabs->addTab(findingsTab, tr("Findings"));
    connect(this, &DocumentPage::viewCreated, findings, [this, findings, findingsTab] {
        findingsTab->layout()->addWidget(new QuickFixBar(*m_document, *findings, *m_view));
    });
    connect(findings, &FindingsPanel::countChanged, this, [this, findingsTab](int count) {
        m_sideTabs->setTabText(m_sideTabs->indexOf(findingsTab),
                               count == 0 ? tr("Findings") : tr("Findings (%L1)").arg(count));
    });

    m_rightColumn = createSplitter(Qt::Vertical);
    m_rightColumn->setMinimumWidth(PageLayout::rightWidth - 40);
    m_columns->addWidget(m_rightColumn);
    m_rightColumn->addWidget(new Inspector(*m_document));
    m_rightColumn->addWidget(m_sideTabs);
}

QWidget* DocumentPage::createLeftColumn(QWidget* tools)
{
    QWidget* objects = stacked(nullptr, new ObjectList(*m_document, *m_view));
    objects->layout()->setContentsMargins(6, tools != nullptr ? 0 : 6, 6, 0);
    QWidget* column = stacked(tools, objects);
    column->setMinimumWidth(PageLayout::leftWidth - 20);
    return column;
}

QSplitter* DocumentPage::createMiddleColumn(const LabView::Panels& panels)
{
    QWidget* bottom =
        stacked(new Transport(m_document->playhead(), *m_view, m_commands, panels.transport), panels.timeline);
    QSplitter* column = createSplitter(Qt::Vertical);
    column->addWidget(panels.stage);
    column->addWidget(bottom);
    column->setStretchFactor(0, 1);
    return column;
}

void DocumentPage::createView()
{
    if (!isViewDue()) {
        return;
    }
    setUpdatesEnabled(false);
    m_view = m_ui.createView(*m_document, m_commands);
    const LabView::Panels panels = m_view->createPanels();
    panels.stage->setObjectName("stage");
    QWidget* left = createLeftColumn(panels.tools);
    QSplitter* middle = createMiddleColumn(panels);
    for (QWidget* column : std::initializer_list<QWidget*>{middle, left}) {
        column->hide();
        m_columns->insertWidget(0, column);
    }
    for (const LabView::SidePanel& panel : panels.side) {
        m_sideTabs->insertTab(m_sideTabs->count() - 1, panel.widget, panel.title);
    }
    afterInput([this, panels, left, middle] {
        showView(panels, left, middle);
        afterInput([this] { setUpdatesEnabled(true); });
    });
}

void DocumentPage::showView(const LabView::Panels& panels, QWidget* left, QSplitter* middle)
{
    delete m_placeholder;
    for (QWidget* column : std::initializer_list<QWidget*>{left, middle}) {
        // The splitter gave it no room while it was hidden, and a plot cannot draw in none.
        column->resize(size());
        column->show();
    }
    m_columns->setStretchFactor(1, 1);
    m_sideTabs->setCurrentIndex(0);
    auto* layout = new PageLayout(m_ui.kind, *m_columns, *middle, *m_rightColumn, panels.sideShare);
    m_commands.add({"view.resetLayout", tr("&Reset the Layout")}, [layout] { layout->reset(); });
    auto* hint = new StageHint(*panels.stage, *m_document, m_ui);
    m_commands.add({"help.firstSteps", tr("&First Steps in This Lab")}, [hint] { hint->setVisible(hint->isHidden()); });
    setFocusProxy(panels.stage);
    if (isVisible()) {
        setFocus();
    }
    Q_EMIT viewCreated();
    Q_EMIT m_document->shown();
}

void DocumentPage::addEditCommands()
{
    QAction* remove = m_commands.add({"edit.delete", tr("Delete"), "trash", QKeySequence::Delete}, [this] {
        if (m_view && m_view->canDeleteSelection()) {
            m_view->deleteSelection();
        } else if (const auto object = selectedObject(*m_document)) {
            m_document->removeItem(object->list->key, *object->index);
        }
    });
    QAction* deselect =
        m_commands.add({"edit.deselect", tr("Select Nothing"), {}, Qt::Key_Escape}, [this] { m_document->select({}); });
    const auto enable = [this, remove, deselect] {
        remove->setEnabled(selectedObject(*m_document) || (m_view && m_view->canDeleteSelection()));
        deselect->setEnabled(!m_document->selection().empty());
    };
    enable();
    connect(m_document.get(), &OpenDocument::selectionChanged, this, enable);
}

} // namespace playbench
