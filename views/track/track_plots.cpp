#include "views/track/track_plots.h"

#include "core/track/difficulty.h"
#include "views/common/panel_parts.h"
#include "views/common/shown_refresh.h"
#include "views/common/theme.h"
#include "views/common/time_plot.h"

namespace playbench::track {
namespace {

QIcon swatchOf(const QColor& colour)
{
    QPixmap picture(16, 16);
    picture.fill(Qt::transparent);
    QPainter(&picture).fillRect(0, 5, 16, 6, colour);
    return picture;
}

struct Peaks {
    QList<double> times;
    std::array<QList<double>, 4> values; ///< By series.
};

Peaks peaksOf(const Track& track)
{
    // A long track shows the peak of each stretch, so the plot costs the same on any.
    constexpr std::size_t mostPoints = 400;
    const std::size_t count = track.stars().size();
    const std::size_t stretch = (count + mostPoints - 1) / mostPoints;
    QList<double> times{track.startTime()};
    std::array<QList<double>, 4> values{
        {{0}, {0}, {orbitSpeed(track, 0)}, {track.tempo().pointAtTime(track.startTime()).bpm}}};
    DifficultyMeter meter;
    for (std::size_t first = 0; first < count; first += stretch) {
        for (QList<double>& list : values) {
            list.append(0);
        }
        for (std::size_t star = first; star < std::min(count, first + stretch); ++star) {
            meter.advance(track);
            const std::array now{meter.difficulty(), meter.density(), orbitSpeed(track, star),
                                 track.tempo().pointAt(track.stars()[star].arrive).bpm};
            for (std::size_t i = 0; i < now.size(); ++i) {
                values[i].back() = std::max(values[i].back(), now[i]);
            }
        }
        times.append(meter.time());
    }
    return {times, values};
}

} // namespace

TrackPlots::TrackPlots(const TrackPlayback& playback) : m_playback(playback), m_plot(new TimePlot(playback.playhead()))
{
    struct Series {
        QString name;
        QString help;
        QColor colour;
    };
    const std::array all{
        Series{tr("Difficulty"), tr("Effort a second: hits, changes of ring, specials and off-beats."),
               theme().vermilion},
        Series{tr("Density"), tr("Hits a second."), theme().sky},
        Series{tr("Speed"), tr("The satellite's speed round each star, in units a second."), theme().green},
        Series{tr("BPM"), tr("The tempo, on the right-hand scale."), theme().yellow}};
    m_plot->setAccessibleName(tr("Plot of the track"));
    auto* legend = new QHBoxLayout;
    legend->setContentsMargins(4, 2, 4, 0);
    legend->setSpacing(1);
    for (const Series& series : all) {
        QCPGraph* graph = m_series.emplace_back(m_plot->addSeries(series.name, series.colour));
        // Speed changes with every star, and would hide the others.
        graph->setVisible(&series != &all[2]);
        auto* button = new QToolButton;
        button->setObjectName("plot:" + series.name);
        button->setText(series.name);
        button->setToolTip(series.help);
        button->setIcon(swatchOf(series.colour));
        button->setIconSize({8, 8});
        button->setFont(scaledFont(0.9));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setChecked(graph->visible());
        connect(button, &QToolButton::toggled, this, [this, graph](bool isOn) {
            graph->setVisible(isOn);
            rescale();
        });
        legend->addWidget(button);
    }
    QCPAxis* tempoAxis = m_plot->yAxis2;
    tempoAxis->setVisible(true);
    tempoAxis->setTicks(true);
    tempoAxis->setTickPen(Qt::NoPen);
    tempoAxis->setTickLabelColor(legible(theme().yellow));
    m_series.back()->setValueAxis(tempoAxis);
    m_series.back()->setLineStyle(QCPGraph::lsStepRight);
    for (const QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis, tempoAxis}) {
        axis->ticker()->setTickCount(3);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(legend);
    layout->addWidget(m_plot, 1);
    whileShown(*this, [this] { refresh(); })
        ->on(&playback, &TrackPlayback::trackChanged)
        ->on(&playback, &TrackPlayback::trackGrew);
}

void TrackPlots::refresh()
{
    m_measuring.start([this, constellation = m_playback.shared()](LatestJob::Control& /*control*/) {
        return [this, peaks = peaksOf(constellation->track)] {
            for (int i = 0; i < m_series.size(); ++i) {
                m_series[i]->setData(peaks.times, peaks.values[i], true);
            }
            rescale();
        };
    });
}

void TrackPlots::rescale()
{
    for (QCPAxis* axis : {m_plot->yAxis, m_plot->yAxis2}) {
        double highest = 1;
        for (const QCPGraph* graph : axis->graphs()) {
            bool hasValues = false;
            highest = std::max(highest, graph->visible() ? graph->getValueRange(hasValues).upper : 0);
        }
        axis->setRange(0, (axis == m_plot->yAxis ? 1.25 : 1.1) * highest);
    }
    m_plot->yAxis2->setVisible(m_series.back()->visible());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

} // namespace playbench::track
