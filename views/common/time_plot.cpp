#include "views/common/time_plot.h"

#include "views/common/text.h"
#include "views/common/theme.h"

namespace playbench {
namespace {

/// Labels times as the timeline and the clock do.
class ClockTicker : public QCPAxisTickerTime {
protected:
    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override
    {
        return clockText(tick, 2).remove(QRegularExpression("\\.?0*$"));
    }
};

} // namespace

TimePlot::TimePlot(Playhead& playhead)
{
    xAxis->setTicker(QSharedPointer<ClockTicker>::create());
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

} // namespace playbench
