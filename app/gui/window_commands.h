#pragma once

#include "views/common/commands.h"

namespace playbench {

class MainWindow;

/// The commands on files, the undo history and the appearance, and those of the Help menu.
void addWindowCommands(MainWindow& window, Commands& commands);

} // namespace playbench
