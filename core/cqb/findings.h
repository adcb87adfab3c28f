#pragma once

#include "core/base/finding.h"
#include "core/base/vector.h"

namespace playbench::cqb {

class Simulation;

/// What is wrong with the document, then what went wrong in the run so far.
[[nodiscard]] std::vector<Finding> findingsOf(const Simulation& simulation);

/// The tile that a finding's path such as `map.4.7` names.
[[nodiscard]] std::optional<Int2> tileInPath(const std::string& path);

} // namespace playbench::cqb
