#pragma once

#include "views/common/lab_view.h"

namespace playbench::track {

[[nodiscard]] LabUi ui();

} // namespace playbench::track
