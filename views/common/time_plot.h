#pragma once

#include "views/common/playhead.h"

#include <qcustomplot.h>

namespace playbench {

/// A themed plot whose x axis is the playhead's range. It shows the playhead, and the left button scrubs.
class TimePlot : public QCustomPlot {
    Q_OBJECT

public:
    explicit TimePlot(Playhead& playhead);

    QCPGraph* addSeries(const QString& name, const QColor& colour);
};

} // namespace playbench
