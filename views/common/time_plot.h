#pragma once

#include "views/common/playhead.h"
#include "views/common/plot.h"

namespace playbench {

/// A plot whose x axis is the playhead's range. It shows the playhead, and the left button scrubs.
class TimePlot : public Plot {
    Q_OBJECT

public:
    explicit TimePlot(Playhead& playhead);
};

} // namespace playbench
