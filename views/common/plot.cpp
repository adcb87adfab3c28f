#include "views/common/plot.h"

#include "views/common/key_pointer.h"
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

Plot::Plot()
{
    setBackground(theme().panel);
    axisRect()->setBackground(theme().field);
    axisRect()->setMinimumMargins({4, 8, 10, 4});
    applyThemeToAxis(*xAxis);
    applyThemeToAxis(*yAxis);
    applyThemeToAxis(*yAxis2);
    new KeyPointer(this);
}

void Plot::paintEvent(QPaintEvent* event)
{
    // QCustomPlot reads the ratio only once, and the window may since have moved to another screen.
    if (bufferDevicePixelRatio() != devicePixelRatio()) {
        setBufferDevicePixelRatio(devicePixelRatio());
        replot(rpQueuedRefresh);
    }
    QCustomPlot::paintEvent(event);
}

void Plot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        QCustomPlot::mousePressEvent(event);
    }
}

QCPGraph* Plot::addSeries(const QString& name, const QColor& colour)
{
    QCPGraph* series = addGraph();
    series->setName(name);
    series->setPen(QPen(colour, 1.5));
    return series;
}

QCPGraph* Plot::addDots(const QColor& colour, double size)
{
    QCPGraph* dots = addSeries({}, colour);
    dots->setLineStyle(QCPGraph::lsNone);
    dots->setScatterStyle({QCPScatterStyle::ssDisc, size});
    return dots;
}

} // namespace playbench
