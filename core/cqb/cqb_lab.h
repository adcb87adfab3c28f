#pragma once

#include "core/base/lab.h"

namespace playbench::cqb {

[[nodiscard]] const Lab& lab();

} // namespace playbench::cqb
