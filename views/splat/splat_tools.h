#pragma once

#include "views/common/commands.h"
#include "views/splat/arena/arena_stage.h"

#include <QWidget>

namespace playbench::splat {

/// The tools, the bomb in hand, and the switches that change how every bomb bursts.
class SplatTools : public QWidget {
    Q_OBJECT

public:
    SplatTools(OpenDocument& document, Thrower& thrower, ArenaStage& arena, const Commands& commands);
};

} // namespace playbench::splat
