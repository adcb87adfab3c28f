#pragma once

#include "core/base/type.h"

namespace playbench {

/// The JSON Schema (draft 2020-12) of a described struct.
[[nodiscard]] std::string toJsonSchema(const Type& type, std::string_view title);

} // namespace playbench
