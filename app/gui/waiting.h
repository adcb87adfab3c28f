#pragma once

#include "views/common/latest_job.h"

#include <QWidget>

namespace playbench {

/// Keeps the window drawn, but takes no input, until the job is over. A long wait shows the label and can be cancelled.
void waitFor(LatestJob& job, QWidget& window, const QString& label);

} // namespace playbench
