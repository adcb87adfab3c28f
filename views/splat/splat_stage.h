#pragma once

#include "views/common/commands.h"
#include "views/splat/arena/arena_stage.h"
#include "views/splat/burst_focus.h"

#include <QTabWidget>

namespace playbench::splat {

/// The arena, and a tab for each study.
class SplatStage : public QTabWidget {
    Q_OBJECT

public:
    SplatStage(ArenaStage* arena, BurstFocus& focus, Thrower& thrower, Commands& commands);
};

} // namespace playbench::splat
