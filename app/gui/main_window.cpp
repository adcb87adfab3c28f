#include "app/gui/main_window.h"

#include "app/gui/lab_uis.h"
#include "app/gui/message_bar.h"
#include "app/gui/start_page.h"
#include "app/gui/status_bar.h"
#include "core/catalog/labs.h"
#include "views/common/icons.h"
#include "views/common/text.h"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>

namespace playbench {
namespace {

QStringList droppedFiles(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow() : m_commands(*this), m_messages(new MessageBar(*this)), m_status(new StatusBar)
{
    addFileCommands();
    m_startPage = new StartPage(m_commands);
    m_tabs = std::make_unique<DocumentTabs>(m_startPage);
    m_files = std::make_unique<FileActions>(*this, *m_tabs);
    addWindowCommands();
    createMenus();
    createToolBar();
    setCentralWidget(m_tabs->pages());
    setStatusBar(m_status);
    connectMessages();
    connect(m_startPage, &StartPage::exampleChosen, this,
            [this](const QString& source) { m_files->open({source}, true); });
    connect(m_tabs.get(), &DocumentTabs::currentChanged, this, &MainWindow::showCurrentPage);
    showCurrentPage();
    m_startPage->setFocus();
    setAcceptDrops(true);
    resize(1280, 720);
}

MainWindow::~MainWindow() = default;

bool MainWindow::isBusy() const
{
    return m_startPage->isDrawingPictures() || m_files->reading().isBusy() || m_files->exporting().isBusy() ||
           std::ranges::any_of(m_tabs->all(), &DocumentPage::isBusy);
}

void MainWindow::addFileCommands()
{
    int key = Qt::Key_1;
    for (const Lab* lab : allLabs()) {
        m_commands.add({QStringLiteral("file.new.") + lab->kind, tr("New %1").arg(coreText(lab->title)),
                        uiOf(*lab).icon, Qt::CTRL | Qt::Key(key++)},
                       [this, lab] { m_files->create(*lab); });
    }
    m_commands.add({"file.open", tr("&Open…"), "folder2-open", QKeySequence::Open}, [this] { m_files->askAndOpen(); });
    m_commands.add({"file.import", tr("&Import…"), "box-arrow-in-down-left", Qt::CTRL | Qt::Key_I},
                   [this] { m_files->askAndImport(); });
    m_documentActions = {
        m_commands.add({"file.save", tr("&Save"), "save", QKeySequence::Save},
                       [this] { m_files->save(m_tabs->current()->document()); }),
        m_commands.add({"file.saveAs", tr("Save &As…"), {}, Qt::CTRL | Qt::SHIFT | Qt::Key_S},
                       [this] { m_files->saveAs(m_tabs->current()->document()); }),
        m_commands.add({"file.export", tr("&Export…"), "box-arrow-up-right", Qt::CTRL | Qt::Key_E},
                       [this] { m_files->exportDocument(m_tabs->current()->document()); }),
        m_commands.add({"file.report", tr("&Report This Moment…"), "flag-fill", Qt::Key_F8},
                       [this] { m_files->reportMoment(m_tabs->current()->document()); }),
        m_commands.add({"file.close", tr("&Close"), {}, Qt::CTRL | Qt::Key_W},
                       [this] { m_files->close(*m_tabs->current()); }),
    };
    m_commands.add({"file.quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q}, [this] { close(); });
}

void MainWindow::addWindowCommands()
{
    QUndoGroup* histories = &m_tabs->histories();
    QAction* undo = m_commands.add({"edit.undo", tr("&Undo"), "arrow-counterclockwise", QKeySequence::Undo},
                                   [histories] { histories->undo(); });
    QAction* redo = m_commands.add({"edit.redo", tr("&Redo"), "arrow-clockwise", Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                                   [histories] { histories->redo(); });
    redo->setShortcuts({redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    const auto showHistory = [histories, undo, redo] {
        undo->setEnabled(histories->canUndo());
        redo->setEnabled(histories->canRedo());
        undo->setText(tr("&Undo %1").arg(histories->undoText()).trimmed());
        redo->setText(tr("&Redo %1").arg(histories->redoText()).trimmed());
    };
    showHistory();
    connect(histories, &QUndoGroup::indexChanged, this, showHistory);

    m_commands.add({"window.next", tr("&Next Tab"), {}, QKeySequence::NextChild}, [this] { m_tabs->cycle(1); });
    m_commands.add({"window.previous", tr("&Previous Tab"), {}, QKeySequence::PreviousChild},
                   [this] { m_tabs->cycle(-1); });
    m_commands.add({"help.about", tr("&About Playbench")}, [this] { showAbout(); });
}

void MainWindow::createMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    file->addActions(m_commands.startingWith("file."));
    for (const char* id : {"file.open", "file.export", "file.close"}) {
        file->insertSeparator(m_commands.find(id));
    }
    m_editMenu = menuBar()->addMenu(tr("&Edit"));
    m_playMenu = menuBar()->addMenu(tr("&Play"));
    m_labMenu = menuBar()->addMenu(QString());
    menuBar()->addMenu(tr("&Window"))->addActions(m_commands.startingWith("window."));
    menuBar()->addMenu(tr("&Help"))->addActions(m_commands.startingWith("help."));
}

void MainWindow::createToolBar()
{
    auto* newButton = new QToolButton;
    newButton->setIcon(themedIcon("file-earmark-plus"));
    newButton->setToolTip(tr("New"));
    newButton->setAccessibleName(newButton->toolTip());
    newButton->setFocusPolicy(Qt::TabFocus);
    newButton->setPopupMode(QToolButton::InstantPopup);
    newButton->setMenu(new QMenu(newButton));
    newButton->menu()->addActions(m_commands.startingWith("file.new."));

    QToolBar* bar = addToolBar(tr("Main"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->toggleViewAction()->setVisible(false);
    bar->addWidget(newButton);
    for (const char* id : {"file.open", "file.save", "edit.undo", "edit.redo"}) {
        bar->addWidget(commandButton(m_commands.find(id)));
    }
    bar->addSeparator();
    bar->addWidget(m_tabs->bar());
    bar->addWidget(commandButton(m_commands.find("file.export"), Qt::ToolButtonTextBesideIcon));
}

void MainWindow::connectMessages()
{
    connect(m_files.get(), &FileActions::failed, m_messages, &MessageBar::report);
    connect(m_files.get(), &FileActions::noted, m_messages, &MessageBar::note);
    connect(m_files.get(), &FileActions::succeeded, this, [this](const QString& message) {
        constexpr int shownMilliseconds = 3000;
        m_messages->dismiss();
        m_status->showMessage(message, shownMilliseconds);
    });
    connect(m_files.get(), &FileActions::opened, this, [this](OpenDocument* document) {
        connect(document, &OpenDocument::refused, m_messages, &MessageBar::report);
        connect(document, &OpenDocument::noted, m_messages, &MessageBar::note);
        connect(&document->history(), &QUndoStack::indexChanged, m_messages, &MessageBar::dismiss);
        m_status->watch(document->simulation(),
                        [](double time) { return tr("Running, at %1").arg(clockText(time, 0)); });
    });
    m_status->watch(m_files->reading(), [](double /*progress*/) { return tr("Opening…"); });
    m_status->watch(m_files->exporting(), [](double bytes) {
        return tr("Exporting, %1").arg(QLocale().formattedDataSize(static_cast<qint64>(bytes)));
    });
}

void MainWindow::showCurrentPage()
{
    DocumentPage* page = m_tabs->current();
    const auto pageCommands = [page](const QString& prefix) {
        return page != nullptr ? page->commands().startingWith(prefix) : QList<QAction*>();
    };
    const auto fill = [](QMenu* menu, const QList<QAction*>& actions) {
        menu->clear();
        menu->addActions(actions);
        menu->menuAction()->setVisible(!actions.isEmpty());
    };
    fill(m_editMenu, m_commands.startingWith("edit.") + pageCommands("edit."));
    fill(m_playMenu, pageCommands("play."));
    fill(m_labMenu, pageCommands(page != nullptr ? QString(page->ui().kind) + '.' : QString()));
    for (QAction* action : std::as_const(m_documentActions)) {
        action->setEnabled(page != nullptr);
    }
    if (page != nullptr) {
        m_labMenu->setTitle('&' + coreText(page->document().lab().title));
    }
    setWindowTitle(page != nullptr ? tr("%1[*] – Playbench").arg(page->document().name()) : tr("Playbench[*]"));
    setWindowModified(page != nullptr && page->document().isModified());
    m_status->showPage(page);
}

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Playbench"),
        tr("Playbench %1\n\nDesign, debug and export rhythm tracks, ink splats and CQB doctrine.\n\n"
           "The workbench is under the GPL, version 3. The runtime that games embed is under the MIT licence.")
            .arg(QCoreApplication::applicationVersion()));
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFiles(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_files->open(droppedFiles(*event));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->prepareToQuit());
}

} // namespace playbench
