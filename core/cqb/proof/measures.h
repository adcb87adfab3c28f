#pragma once

#include "core/cqb/proof/expectation.h"

namespace playbench::cqb {

class Simulation;

/// The figure behind each of the document's expectations, in their order.
[[nodiscard]] std::vector<Measurement> measureExpectations(const Simulation& simulation);

} // namespace playbench::cqb
