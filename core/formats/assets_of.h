#pragma once

#include "core/base/lab.h"

namespace playbench {

/// These two load the files that a document's run needs. `earlier` is as in `Lab::start`.
[[nodiscard]] Result<std::unique_ptr<Run>> startRunWithFiles(const Value& document, const Run* earlier = nullptr);
[[nodiscard]] Result<std::unique_ptr<Run>> finishedRunWithFiles(const Value& document);

} // namespace playbench
