#pragma once

#include "core/base/lab.h"

namespace playbench::cqb {

/// How a CQB run stands, for people who read a report: the squad, everybody else, the radio and the last positions.
[[nodiscard]] Value situationOf(const Run& moment);

} // namespace playbench::cqb
