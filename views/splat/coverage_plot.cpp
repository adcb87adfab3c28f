#include "views/splat/coverage_plot.h"

#include "views/common/theme.h"
#include "views/common/time_plot.h"
#include "views/splat/teams.h"

namespace playbench::splat {
namespace {

class CoveragePlot : public TimePlot {
    Q_DECLARE_TR_FUNCTIONS(CoveragePlot)

public:
    explicit CoveragePlot(const SplatPlayback& playback)
        : TimePlot(playback.document().playhead()), m_playback(playback)
    {
        setObjectName("coverage");
        setAccessibleName(tr("Coverage over time"));
        setMinimumHeight(70);
        yAxis->setLabel(tr("Cover %"));
        yAxis->ticker()->setTickCount(3);
        showRun();
        connect(&playback, &SplatPlayback::replaced, this, &CoveragePlot::showRun);
    }

    [[nodiscard]] QSize sizeHint() const override { return {400, 104}; }

private:
    void showRun()
    {
        clearGraphs();
        double highest = 1;
        for (const int team : m_playback.teams()) {
            highest = std::max(highest, addTeam(team));
        }
        yAxis->setRange(0, highest * 1.15);
        replot(rpQueuedReplot);
    }

    /// Returns the team's highest percentage.
    double addTeam(int team)
    {
        // More would be finer than the pixels, and slow to fill.
        constexpr std::size_t mostPoints = 600;
        constexpr std::size_t mostDots = 60;
        QCPGraph* line = addSeries(teamName(team), teamColour(team));
        line->setLineStyle(QCPGraph::lsStepLeft);
        line->setBrush(withAlpha(teamColour(team), 0.12));
        QCPGraph* dots = addDots(teamColour(team), 6);

        const SplatRun& run = m_playback.finished();
        const std::size_t stride = 1 + (run.stepsTaken() / mostPoints);
        double highest = 0;
        double time = 0;
        double percent = 0;
        line->addData(0, 0);
        // Starts so that the last burst is among the points.
        for (std::size_t step = (run.stepsTaken() + stride - 1) % stride; step < run.stepsTaken(); step += stride) {
            time = run.bombOfStep(step).time;
            percent = 100 * run.recordOfStep(step).shares[team];
            highest = std::max(highest, percent);
            line->addData(time, percent);
            if (run.bombOfStep(step).team == team && run.stepsTaken() <= mostDots) {
                dots->addData(time, percent);
            }
        }
        line->addData(time + SplatPlayback::pauseAfterLastBomb, percent);
        return highest;
    }

    const SplatPlayback& m_playback;
};

} // namespace

QWidget* createCoveragePlot(const SplatPlayback& playback)
{
    return new CoveragePlot(playback);
}

} // namespace playbench::splat
