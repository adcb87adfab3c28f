#pragma once

#include "views/common/lab_view.h"
#include "views/track/track_session.h"

namespace playbench::track {

[[nodiscard]] std::vector<LabView::QuickFix> quickFixesFor(const Finding& finding, TrackSession& session,
                                                           const Commands& commands);

} // namespace playbench::track
