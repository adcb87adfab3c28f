#include "views/common/commands.h"

#include "views/common/icons.h"
#include "views/common/line_field.h"
#include "views/common/shortcuts.h"

#include <QToolButton>

namespace playbench {

Commands::Commands(QWidget& owner) : m_owner(owner), m_actions(&owner) {}

QAction* Commands::add(const Command& command, const std::function<void()>& perform)
{
    Q_ASSERT(find(command.id) == nullptr);
    auto* action = new QAction(command.text, &m_actions);
    action->setObjectName(command.id);
    action->setCheckable(command.isCheckable);
    if (!command.icon.isEmpty()) {
        action->setIcon(themedIcon(command.icon));
    }
    if (!command.shortcut.isEmpty()) {
        setUsualShortcuts(*action, {command.shortcut});
    }
    QObject::connect(action, &QAction::triggered, action, [perform] {
        // Shortcuts and tool buttons take no focus, and a command may remove the field or what it belongs to.
        finishTyping();
        perform();
    });
    m_owner.addAction(action);
    return action;
}

QAction* Commands::find(const QString& id) const
{
    return m_actions.findChild<QAction*>(id, Qt::FindDirectChildrenOnly);
}

QList<QAction*> Commands::startingWith(const QString& prefix) const
{
    QList<QAction*> actions = m_actions.findChildren<QAction*>(Qt::FindDirectChildrenOnly);
    actions.removeIf([&](const QAction* action) { return !action->objectName().startsWith(prefix); });
    return actions;
}

QToolButton* commandButton(QAction* action, Qt::ToolButtonStyle style)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace playbench
