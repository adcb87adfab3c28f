#pragma once

#include "views/common/lab_view.h"

namespace playbench::splat {

[[nodiscard]] LabUi ui();

} // namespace playbench::splat
