#include "views/common/commands.h"

#include "views/common/icons.h"

#include <QToolButton>

namespace playbench {

QAction* Commands::add(const Command& command, const std::function<void()>& perform)
{
    Q_ASSERT(find(command.id) == nullptr);
    auto* action = new QAction(command.text, &m_owner);
    action->setObjectName(command.id);
    action->setCheckable(command.isCheckable);
    if (!command.icon.isEmpty()) {
        action->setIcon(themedIcon(command.icon));
    }
    if (!command.shortcut.isEmpty()) {
        action->setShortcut(command.shortcut);
        action->setToolTip(
            QStringLiteral("%1 (%2)").arg(action->toolTip(), command.shortcut.toString(QKeySequence::NativeText)));
    }
    QObject::connect(action, &QAction::triggered, &m_owner, perform);
    m_owner.addAction(action);
    m_actions.append(action);
    return action;
}

QAction* Commands::find(const QString& id) const
{
    const auto found = std::ranges::find(m_actions, id, &QAction::objectName);
    return found == m_actions.end() ? nullptr : *found;
}

QList<QAction*> Commands::startingWith(const QString& prefix) const
{
    QList<QAction*> actions = m_actions;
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
