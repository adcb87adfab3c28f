#pragma once

#include "views/track/track_playback.h"

#include <QWidget>

namespace playbench::track {

/// The key to the kinds of star, and the facts of the selected or current one.
class TrackTools : public QWidget {
    Q_OBJECT

public:
    TrackTools(TrackPlayback& playback, const QList<QAction*>& actions);
};

} // namespace playbench::track
