#pragma once

#include <QAction>
#include <QKeySequence>

#include <functional>

class QToolButton;

namespace playbench {

struct Command {
    QString id; ///< Stable, such as `file.save`; also the action's object name, and the key of the user's shortcut.
    QString text;
    QString icon;
    QKeySequence shortcut;
    bool isCheckable = false;
};

/// The registry that every menu entry, tool button and shortcut comes from. The window has one, and each document
/// has one whose shortcuts work while its page shows.
class Commands {
public:
    explicit Commands(QWidget& owner);

    QAction* add(const Command& command, const std::function<void()>& perform);
    [[nodiscard]] QAction* find(const QString& id) const;
    /// Those whose ids start so, in the order of adding.
    [[nodiscard]] QList<QAction*> startingWith(const QString& prefix) const;

private:
    QWidget& m_owner;
    QObject m_actions;
};

/// A button for a command. It takes the focus only from the keyboard, so the stage keeps its keys after a click.
[[nodiscard]] QToolButton* commandButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace playbench
