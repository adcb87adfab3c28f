#pragma once

#include "core/base/recording.h"

namespace playbench {

/// Gives what `record` gives, but takes from the recording of an earlier version of the document the steps that the
/// edit left alone. Only a splat run has such steps: a new bomb changes nothing before it.
[[nodiscard]] std::optional<Recording> recordAgain(std::unique_ptr<Run> run, const Recording* earlier,
                                                   const std::function<bool(double)>& isWanted);

} // namespace playbench
