#pragma once

#include "core/cqb/proof/expectation.h"

namespace playbench::cqb {

class Simulation;

/// The figure behind each of the document's expectations, in their order.
[[nodiscard]] std::vector<Measurement> measureExpectations(const Simulation& simulation);

/// Expectations that hold the run as it is: a margin round each figure that it has, and each count exactly.
/// Of a run through several doors they hold only the outcome.
[[nodiscard]] std::vector<Expectation> expectationsFrom(const Simulation& simulation);

} // namespace playbench::cqb
