#include "views/common/time_plot.h"

#include "views/common/theme.h"

namespace playbench {
namespace {

void applyThemeToAxis(QCPAxis& axis)
{
    axis.setBasePen(theme().border);
    axis.setTickPen(theme().border);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme().mutedText);
    axis.setTickLabelFont(scaledFont(0.9));
    axis.setLabelColor(theme().mutedText);
    axis.setLabelFont(scaledFont(0.9));
    axis.grid()->setPen(theme().panel);
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

TimePlot::TimePlot(Playhead& playhead)
{
    setBackground(theme().panel);
    axisRect()->setBackground(theme().field);
    axisRect()->setMinimumMargins({4, 8, 10, 4});
    applyThemeToAxis(*xAxis);
    applyThemeToAxis(*yAxis);

    // On a buffered layer, so that playing redraws the line alone.
    auto* line = new QCPItemStraightLine(this);
    line->setLayer("overlay");
    line->setPen(QPen(theme().text, 1.5));
    const auto placeLine = [line, &playhead] {
        line->point1->setCoords(playhead.time(), 0);
        line->point2->setCoords(playhead.time(), 1);
    };
    const auto showRange = [this, &playhead] {
        xAxis->setRange(playhead.start(), std::max(playhead.end(), playhead.start() + 1));
        replot(rpQueuedReplot);
    };
    const auto scrub = [this, &playhead](const QMouseEvent* event) {
        if (event->buttons().testFlag(Qt::LeftButton)) {
            playhead.seek(xAxis->pixelToCoord(event->position().x()));
        }
    };
    placeLine();
    showRange();
    connect(&playhead, &Playhead::moved, this, [placeLine, line] {
        placeLine();
        line->layer()->replot();
    });
    connect(&playhead, &Playhead::rangeChanged, this, showRange);
    connect(this, &QCustomPlot::mousePress, this, scrub);
    connect(this, &QCustomPlot::mouseMove, this, scrub);
}

QCPGraph* TimePlot::addSeries(const QString& name, const QColor& colour)
{
    QCPGraph* series = addGraph();
    series->setName(name);
    series->setPen(QPen(colour, 1.5));
    return series;
}

} // namespace playbench
