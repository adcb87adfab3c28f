#pragma once

#include "core/base/json_writer.h"
#include "core/base/lab.h"

namespace playbench::cqb {

/// A line for each actor in each tick.
[[nodiscard]] Status writeTicksCsv(const Run& finished, const Sink& sink);
[[nodiscard]] Status writeEventsCsv(const Run& finished, const Sink& sink);
[[nodiscard]] Status writeDoctrineParameters(const Run& finished, const Sink& sink);
/// Rule, code and test as Markdown, with the tests run under the document's numbers.
[[nodiscard]] Status writeRuleTable(const Run& finished, const Sink& sink);

} // namespace playbench::cqb
