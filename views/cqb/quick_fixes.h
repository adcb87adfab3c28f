#pragma once

#include "views/common/lab_view.h"
#include "views/cqb/debugger.h"

namespace playbench::cqb {

[[nodiscard]] std::vector<LabView::QuickFix> quickFixesFor(Debugger& debugger, const Finding& finding);

/// The tile that a path such as `map.4.7` names.
[[nodiscard]] std::optional<Int2> tileInPath(const std::string& path);

} // namespace playbench::cqb
