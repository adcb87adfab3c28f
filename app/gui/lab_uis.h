#pragma once

#include "views/common/lab_view.h"

namespace playbench {

[[nodiscard]] const LabUi& uiOf(const Lab& lab);

} // namespace playbench
