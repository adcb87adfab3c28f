#pragma once

#include "views/cqb/debugger.h"

#include <QWidget>

namespace playbench {
class TimePlot;
}

namespace playbench::cqb {

/// Separation, speed or gaze error over the run, with the ghost's as dashed lines.
class RunPlot : public QWidget {
    Q_OBJECT

public:
    enum class Quantity : std::uint8_t { Separation, Speed, GazeError };

    explicit RunPlot(Debugger& debugger);

private:
    void plot();
    void addSeries(const History& history, int member, bool isGhost);

    Debugger& m_debugger;
    Quantity m_quantity = Quantity::Separation;
    TimePlot* m_plot;
};

} // namespace playbench::cqb
