#pragma once

#include <QAction>

namespace playbench {

/// The keys that a command has until the user chooses others.
void setUsualShortcuts(QAction& command, const QList<QKeySequence>& keys);

/// Gives commands that work at the same time their keys. A key that the user chose outranks a usual one.
void bindShortcuts(const QList<QAction*>& commands);

/// Stores the user's choice, which may be no key at all, and takes the key from any other of the `commands`.
void chooseShortcut(const QAction& command, const QKeySequence& key, const QList<QAction*>& commands);
[[nodiscard]] bool hasChosenShortcut(const QAction& command);
void resetShortcut(const QAction& command, const QList<QAction*>& commands);
void resetAllShortcuts(const QList<QAction*>& commands);

/// Its text without the menu's marks.
[[nodiscard]] QString commandName(const QAction& command);

} // namespace playbench
