#pragma once

#include "views/common/lab_view.h"
#include "views/cqb/debugger.h"

namespace playbench::cqb {

[[nodiscard]] std::vector<LabView::QuickFix> quickFixesFor(Debugger& debugger, const Finding& finding);

} // namespace playbench::cqb
