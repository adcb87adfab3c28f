#pragma once

#include "core/base/value.h"

namespace playbench {

inline constexpr std::size_t maxDocumentBytes = std::size_t{256} << 20U;

[[nodiscard]] Status checkDocumentSize(std::uintmax_t bytes);

/// Reads a document of any lab. `usualKind`, from a file's name, serves when the text has no `kind`.
[[nodiscard]] Result<Value> readDocument(std::string_view json, std::string_view usualKind = {});

} // namespace playbench
