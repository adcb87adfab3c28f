#pragma once

#include "core/base/lab.h"

namespace playbench::splat {

[[nodiscard]] const Lab& lab();

} // namespace playbench::splat
