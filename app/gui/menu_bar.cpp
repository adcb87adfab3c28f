#include "app/gui/menu_bar.h"

#include "app/gui/recent_files.h"
#include "views/common/text.h"

#include <QDir>

namespace playbench {
namespace {

void fillMenu(QMenu& menu, const QList<QList<QAction*>>& groups)
{
    menu.clear();
    for (const QList<QAction*>& group : groups) {
        if (!menu.isEmpty() && !group.isEmpty()) {
            menu.addSeparator();
        }
        menu.addActions(group);
    }
    menu.menuAction()->setVisible(!menu.actions().isEmpty());
}

} // namespace

MenuBar::MenuBar(const Commands& commands, FileOpener& opener)
    : m_commands(commands), m_opener(opener), m_recent(new QMenu(tr("Open Recen&t"), this))
{
    createFileMenu();
    m_edit = addMenu(tr("&Edit"));
    m_view = addMenu(tr("&View"));
    m_play = addMenu(tr("&Play"));
    m_lab = addMenu(QString());
    addMenu(tr("&Window"))->addActions(commands.startingWith("window."));
    m_help = addMenu(tr("&Help"));
}

void MenuBar::createFileMenu()
{
    QMenu* file = addMenu(tr("&File"));
    file->addActions(m_commands.startingWith("file."));
    file->insertMenu(m_commands.find("file.import"), m_recent);
    for (const char* id : {"file.open", "file.save", "file.export", "file.close"}) {
        file->insertSeparator(m_commands.find(id));
    }
    connect(file, &QMenu::aboutToShow, this, [this] {
        m_recent->setEnabled(!recentFileActions().isEmpty());
        m_recent->addSeparator();
        m_recent->addAction(tr("&Clear the List"), clearRecentFiles);
    });
}

QList<QAction*> MenuBar::recentFileActions()
{
    m_recent->clear();
    for (const QString& path : recentFiles()) {
        m_recent->addAction(plainButtonText(QDir::toNativeSeparators(path)), [this, path] { m_opener.open({path}); });
    }
    return m_recent->actions();
}

void MenuBar::showPage(const DocumentPage* page)
{
    const auto ofPage = [page](const QString& prefix) {
        return page != nullptr ? page->commands().startingWith(prefix) : QList<QAction*>();
    };
    const QList<QAction*> looks = m_commands.startingWith("appearance.");
    fillMenu(*m_edit, {m_commands.startingWith("edit."), ofPage("edit.")});
    fillMenu(*m_view, {m_commands.startingWith("view.") + ofPage("view."), looks.first(2), looks.sliced(2)});
    fillMenu(*m_play, {ofPage("play.")});
    fillMenu(*m_lab, {ofPage(page != nullptr ? QString(page->ui().kind) + '.' : QString())});
    fillMenu(*m_help, {ofPage("help.") + m_commands.startingWith("help.")});
    if (page != nullptr) {
        m_lab->setTitle(tr("&%1").arg(coreText(page->document().lab().title)));
    }
}

} // namespace playbench
