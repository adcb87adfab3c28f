#include "app/gui/command_search.h"

#include "app/gui/command_list.h"

#include <QAction>
#include <QLineEdit>
#include <QVBoxLayout>

namespace playbench {

CommandSearch::CommandSearch(QList<QAction*> commands, QWidget& window) : QDialog(&window)
{
    setWindowTitle(tr("Search Commands"));
    commands.removeIf(
        [](const QAction* command) { return !command->isEnabled() || command->objectName() == "view.search"; });
    m_list = new CommandList(std::move(commands));
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_list->searchField());
    layout->addWidget(m_list);
    m_list->searchField()->setFocus();
    resize(520, 400);
    connect(m_list->searchField(), &QLineEdit::returnPressed, this, &QDialog::accept);
    connect(m_list, &QTreeWidget::itemClicked, this, &QDialog::accept);
}

QAction* CommandSearch::ask()
{
    return exec() == Accepted ? m_list->chosen() : nullptr;
}

} // namespace playbench
