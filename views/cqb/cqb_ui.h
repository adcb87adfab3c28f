#pragma once

#include "views/common/lab_view.h"

namespace playbench::cqb {

[[nodiscard]] LabUi ui();

} // namespace playbench::cqb
