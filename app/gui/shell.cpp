#include "app/gui/shell.h"

#include "app/gui/command_search.h"
#include "app/gui/main_window.h"
#include "app/gui/menu_bar.h"
#include "app/gui/message_bar.h"
#include "app/gui/shortcuts_dialog.h"
#include "app/gui/start_page.h"
#include "app/gui/status_bar.h"
#include "app/gui/window_commands.h"
#include "views/common/icons.h"
#include "views/common/panel_parts.h"
#include "views/common/shortcuts.h"
#include "views/common/text.h"

#include <QDockWidget>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace playbench {

Shell::Shell(MainWindow& window)
    : m_window(window), m_commands(window), m_messages(new MessageBar(window)), m_status(new StatusBar)
{
    addWindowCommands(window, m_commands);
    m_startPage = new StartPage(m_commands);
    m_tabs = std::make_unique<DocumentTabs>(window.workspace(), m_startPage);
    m_widgets = {m_tabs->pages(), m_messages, m_status};
    createHistoryPanel();
    addShellCommands();
    m_menus = new MenuBar(m_commands, window.files());
    m_widgets.append(m_menus);
    window.setMenuBar(m_menus);
    createToolBar();
    window.setCentralWidget(m_tabs->pages());
    window.setStatusBar(m_status);
    connectMessages();

    connect(m_startPage, &StartPage::exampleChosen, this,
            [&window](const QString& source) { window.files().open({source}, FileOpener::Manner::Playing); });
    connect(m_startPage, &StartPage::fileChosen, this, [&window](const QString& path) { window.files().open({path}); });
    connect(m_tabs.get(), &DocumentTabs::closeRequested, this,
            [&window](OpenDocument* document) { window.saver().close(*document); });
    connect(m_tabs.get(), &DocumentTabs::currentChanged, this, &Shell::showCurrentPage);
    showCurrentPage();
    m_tabs->pages()->currentWidget()->setFocus();
}

Shell::~Shell()
{
    m_tabs.reset();
    qDeleteAll(m_widgets);
}

bool Shell::isBusy() const
{
    return m_startPage->isDrawingPictures() || std::ranges::any_of(m_tabs->all(), &DocumentPage::isBusy);
}

QList<QAction*> Shell::activeCommands() const
{
    const DocumentPage* page = m_tabs->current();
    QList<QAction*> actions =
        m_commands.startingWith({}) + (page ? page->commands().startingWith({}) : QList<QAction*>());
    actions.removeIf(std::mem_fn(&QAction::isSeparator));
    return actions;
}

void Shell::addShellCommands()
{
    m_commands.add({"view.search", tr("Search &Commands…"), "search", Qt::CTRL | Qt::SHIFT | Qt::Key_P}, [this] {
        if (QAction* chosen = CommandSearch(activeCommands() + m_menus->recentFileActions(), m_window).ask()) {
            chosen->trigger();
        }
    });
    m_commands.add({"view.shortcuts", tr("&Keyboard Shortcuts…"), "keyboard"},
                   [this] { ShortcutsDialog(activeCommands(), m_window).exec(); });
    m_commands.add({"window.next", tr("&Next Tab"), {}, QKeySequence::NextChild}, [this] { m_tabs->cycle(1); });
    m_commands.add({"window.previous", tr("&Previous Tab"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab},
                   [this] { m_tabs->cycle(-1); });
}

void Shell::createHistoryPanel()
{
    auto* steps = new QUndoView(&m_window.workspace().histories());
    steps->setProperty("role", "panel");
    steps->setAccessibleName(tr("Undo history"));
    steps->setEmptyLabel(tr("As opened"));
    steps->setCleanIcon(themedIcon("save"));
    steps->setIconSize({11, 11});
    steps->setSpacing(2);
    steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QLabel* title = headingLabel(steps->accessibleName());
    title->setMargin(6);
    auto* panel = new QDockWidget;
    panel->setObjectName("history");
    panel->setFeatures(QDockWidget::NoDockWidgetFeatures);
    panel->setTitleBarWidget(title);
    panel->setWidget(steps);
    panel->setFixedWidth(170);
    m_window.addDockWidget(Qt::RightDockWidgetArea, panel);
    panel->hide();
    m_widgets.append(panel);
    m_commands.add({"edit.history", tr("Undo &History"), "clock-history", Qt::CTRL | Qt::Key_H, true},
                   [panel] { panel->setVisible(panel->isHidden()); });
}

void Shell::createToolBar()
{
    QToolButton* newButton = iconButton({}, "file-earmark-plus", tr("New"));
    newButton->setPopupMode(QToolButton::InstantPopup);
    newButton->setMenu(new QMenu(newButton));
    newButton->menu()->addActions(m_commands.startingWith("file.new."));

    QToolBar* bar = m_window.addToolBar(tr("Main"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->addWidget(newButton);
    for (const char* id : {"file.open", "file.save", "edit.undo", "edit.redo", "edit.history"}) {
        bar->addWidget(commandButton(m_commands.find(id)));
    }
    bar->addSeparator();
    bar->addWidget(m_tabs->bar());
    bar->addWidget(commandButton(m_commands.find("view.search")));
    bar->addWidget(commandButton(m_commands.find("file.export"), Qt::ToolButtonTextBesideIcon));
    m_widgets.append(bar);
}

void Shell::connectMessages()
{
    Workspace& workspace = m_window.workspace();
    connect(&workspace, &Workspace::failed, m_messages, &MessageBar::report);
    connect(&workspace, &Workspace::warned, m_messages, &MessageBar::warn);
    connect(&workspace, &Workspace::noted, m_messages, &MessageBar::note);
    connect(&workspace, &Workspace::succeeded, this, [this](const QString& message) {
        constexpr int shownMilliseconds = 3000;
        m_messages->dismiss();
        m_status->showMessage(message, shownMilliseconds);
    });
    connect(&workspace, &Workspace::added, this, [this](const auto& document) { watchDocument(*document); });
    for (const auto& document : workspace.all()) {
        watchDocument(*document);
    }
    m_status->watch(m_window.files().reading(), [](double /*progress*/) { return tr("Opening…"); });
    m_status->watch(m_window.exporter().exporting(), [](double bytes) {
        return tr("Exporting, %1").arg(QLocale().formattedDataSize(static_cast<qint64>(bytes)));
    });
}

void Shell::watchDocument(OpenDocument& document)
{
    connect(&document.history(), &QUndoStack::indexChanged, m_messages, &MessageBar::dismiss);
    connect(&document, &OpenDocument::watchRequested, this,
            [this](LatestJob* job, const auto& describe) { m_status->watch(*job, describe); });
    m_status->watch(document.simulation(), [](double time) { return tr("Running, at %1").arg(clockText(time, 0)); });
}

void Shell::showCurrentPage()
{
    DocumentPage* page = m_tabs->current();
    bindShortcuts(activeCommands());
    m_menus->showPage(page);
    m_window.setWindowTitle(page != nullptr ? tr("%1[*] – Playbench").arg(page->document().name())
                                            : tr("Playbench[*]"));
    m_window.setWindowModified(page != nullptr && page->document().isModified());
    m_status->showPage(page);
}

} // namespace playbench
