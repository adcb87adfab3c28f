#pragma once

#include "core/base/embedded_file.h"

namespace playbench {

/// The doctrine's Markdown, the rules' sources and their test scenarios, with paths from the repository's root.
[[nodiscard]] std::span<const EmbeddedFile> doctrineFiles();

} // namespace playbench
