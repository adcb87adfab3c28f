#pragma once

#include "core/base/json_writer.h"
#include "core/base/lab.h"

/// Each takes a finished splat run.
namespace playbench::splat {

[[nodiscard]] Status writeGameLevel(const Run& run, const Sink& sink);

} // namespace playbench::splat
