#pragma once

#include "views/common/commands.h"
#include "views/splat/thrower.h"

#include <QWidget>

namespace playbench::splat {

/// The bomb in hand, and the switches that change how every bomb bursts.
class SplatTools : public QWidget {
    Q_OBJECT

public:
    SplatTools(OpenDocument& document, Thrower& thrower, const Commands& commands);
};

} // namespace playbench::splat
