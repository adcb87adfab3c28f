#include "views/cqb/run_plot.h"

#include "views/common/shown_refresh.h"
#include "views/common/theme.h"
#include "views/common/time_plot.h"
#include "views/cqb/action_art.h"

namespace playbench::cqb {

RunPlot::RunPlot(Debugger& debugger)
    : m_debugger(debugger), m_plot(new TimePlot(debugger.playback().document().playhead()))
{
    m_plot->setObjectName("plot");
    m_plot->setAccessibleName(tr("Plot of the run"));
    m_plot->yAxis->ticker()->setTickCount(3);
    m_plot->replot(); // The playhead may move before the plot is first shown.
    auto* choices = new QVBoxLayout;
    choices->setContentsMargins(6, 4, 6, 4);
    choices->setSpacing(2);
    const std::array names{tr("Separation, px"), tr("Speed, px/s"), tr("Gaze error, rad")};
    for (int index = 0; index < std::ssize(names); ++index) {
        auto* button = new QRadioButton(names[index]);
        button->setObjectName(QStringLiteral("plot:%1").arg(index));
        button->setChecked(index == 0);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QRadioButton::clicked, this, [this, index] {
            m_quantity = static_cast<Quantity>(index);
            plot();
        });
        choices->addWidget(button);
    }
    choices->addStretch(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(choices);
    layout->addWidget(m_plot, 1);
    whileShown(*this, [this] { plot(); })->on(&debugger, &Debugger::historyChanged);
}

void RunPlot::addSeries(const History& history, int member, bool isGhost)
{
    QList<double> times(history.lastTick() + 1);
    QList<double> values(times.size());
    for (int tick = 0; tick <= history.lastTick(); ++tick) {
        times[tick] = toSeconds(tick);
        if (m_quantity == Quantity::Separation) {
            values[tick] = history.separationAt(tick);
        } else {
            values[tick] = m_quantity == Quantity::Speed ? history.speedAt(tick, member)
                                                         : history.at(tick).members[member].gazeError;
        }
    }
    const QColor colour = m_quantity == Quantity::Separation ? theme().orange : memberColour(member);
    QCPGraph* series = m_plot->addSeries({}, colour);
    series->setPen(QPen(withAlpha(colour, isGhost ? 0.55 : 1), 1, isGhost ? Qt::DashLine : Qt::SolidLine));
    series->setData(times, values, true);
}

void RunPlot::plot()
{
    if (!m_debugger.history()) {
        return;
    }
    m_plot->clearGraphs();
    for (const History* history : {m_debugger.ghost(), m_debugger.history()}) {
        const int squadSize = history ? history->squadSize : 0;
        for (int member = m_quantity == Quantity::Separation ? 1 : 0; member < squadSize; ++member) {
            addSeries(*history, member, history != m_debugger.history());
        }
    }
    m_plot->yAxis->rescale();
    m_plot->yAxis->setRange(0, std::max(m_plot->yAxis->range().upper * 1.08, 0.1));
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace playbench::cqb
