#include "app/gui/main_window.h"

#include "app/gui/shell.h"
#include "views/common/keyboard_focus.h"

#include <QCloseEvent>
#include <QMimeData>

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

MainWindow::MainWindow() : m_shell(std::make_unique<Shell>(*this))
{
    connect(&m_saver, &FileSaver::saved, &m_exporter, &FileExporter::afterSave);
    setContextMenuPolicy(Qt::NoContextMenu);
    setAcceptDrops(true);
    resize(1280, 720);
}

MainWindow::~MainWindow() = default;

DocumentTabs& MainWindow::tabs() const
{
    return m_shell->tabs();
}

const MessageBar& MainWindow::messages() const
{
    return m_shell->messages();
}

bool MainWindow::isBusy()
{
    return m_shell->isBusy() || m_opener.reading().isBusy() || m_exporter.exporting().isBusy();
}

void MainWindow::setAppearance(const Appearance& appearance)
{
    for (const auto& document : m_workspace.all()) {
        if (document->outcome().recording && document->playhead().end() > document->playhead().start()) {
            Playhead* playhead = &document->playhead();
            connect(
                document.get(), &OpenDocument::shown, playhead,
                [playhead, time = playhead->time()] { playhead->seek(time); }, Qt::SingleShotConnection);
        }
    }
    m_shell.reset();
    applyAppearance(appearance);
    m_shell = std::make_unique<Shell>(*this);
}

bool MainWindow::focusNextPrevChild(bool isForward)
{
    return focusNextTabStop(*this, isForward);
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
    m_opener.open(droppedFiles(*event));
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    bool hasFailed = false;
    const QObject listener;
    connect(&m_workspace, &Workspace::failed, &listener, [&] { hasFailed = true; });
    const bool mayClose = m_saver.mayCloseAll();
    if (mayClose) {
        m_exporter.finish();
    }
    // The window stays to say that a last export failed.
    event->setAccepted(mayClose && !hasFailed);
    if (event->isAccepted()) {
        Q_EMIT closed();
    }
}

} // namespace playbench
