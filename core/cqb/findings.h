#pragma once

#include "core/base/finding.h"

namespace playbench::cqb {

class Simulation;

/// What is wrong with the document, then what went wrong in the run so far.
[[nodiscard]] std::vector<Finding> findingsOf(const Simulation& simulation);

} // namespace playbench::cqb
