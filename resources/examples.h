#pragma once

#include "core/base/embedded_file.h"
#include "core/base/result.h"

#include <vector>

namespace playbench {

struct Example {
    std::string name; ///< `track/first-orbit` for `examples/track/1-first-orbit.track.json`.
    std::string_view json;
};

/// In the order of their files' leading numbers.
[[nodiscard]] std::vector<Example> allExamples();
[[nodiscard]] Result<Example> findExample(std::string_view name);

[[nodiscard]] std::span<const EmbeddedFile> exampleFiles();

} // namespace playbench
