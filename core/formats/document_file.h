#pragma once

#include "core/base/lab.h"

namespace playbench {

inline constexpr std::string_view examplePrefix = "example:";

/// From a path, or from `example:NAME`.
[[nodiscard]] Result<Value> loadDocument(const std::string& source);
/// Once `isWanted` says no, it stops and leaves the old file.
[[nodiscard]] Status saveDocument(
    const Value& document, const std::string& path, const std::function<bool()>& isWanted = [] { return true; });

/// `.track.json`
[[nodiscard]] std::string suffixOf(const Lab& lab);
/// Empty if the name ends in no lab's suffix.
[[nodiscard]] std::string_view kindBySuffix(const std::string& path);

[[nodiscard]] bool isSameFile(const std::string& a, const std::string& b);

} // namespace playbench
