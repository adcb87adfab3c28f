#pragma once

#include "views/track/playtest.h"

#include <QPainter>

namespace playbench::track {

/// The count-in, the latest grade, the score, the combo and the way to fever, over the stage during a playtest.
void paintPlaytest(QPainter& painter, const QRect& stage, const Playtest& playtest, const TrackPlayback& playback);

} // namespace playbench::track
