#pragma once

#include "views/track/track_playback.h"

#include <QWidget>

class QCPGraph;

namespace playbench {
class TimePlot;
}

namespace playbench::track {

/// Difficulty, density, the satellite's speed and the tempo along the whole track. A click goes there.
class TrackPlots : public QWidget {
    Q_OBJECT

public:
    explicit TrackPlots(const TrackPlayback& playback);

private:
    void refresh();
    void rescale();

    const TrackPlayback& m_playback;
    TimePlot* m_plot;
    QList<QCPGraph*> m_series;
    LatestJob m_measuring{this};
};

} // namespace playbench::track
