#pragma once

#include "views/common/lab_view.h"

#include <QWidget>

namespace playbench {

/// Play, step, the clock and the rate. Registers its commands under `play.`.
class Transport : public QWidget {
    Q_OBJECT

public:
    Transport(Playhead& playhead, LabView& view, Commands& commands, const QList<QAction*>& labActions);
};

} // namespace playbench
