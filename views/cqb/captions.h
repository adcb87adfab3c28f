#pragma once

#include "core/cqb/simulation/simulation.h"
#include "views/common/canvas.h"

namespace playbench::cqb {

/// Names, speech and order numbers over the plan, in screen pixels so that they stay legible at any zoom.
void paintCaptions(QPainter& painter, const Canvas& canvas, const Simulation& moment, const std::string& selection);

} // namespace playbench::cqb
