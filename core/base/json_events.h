#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <functional>
#include <string_view>

namespace playbench {

inline constexpr int maxJsonNesting = 64;

struct JsonEvent {
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, Object, List, Key, End };

    Kind kind = Kind::Null;
    double number = 0;
    std::string_view text; ///< Valid during the call only.
};

/// Hands each piece of a JSON text to `visit` and builds no tree, so a limit is met before memory is spent.
/// Gives the line at which `visit` returned false, or 0 if it never did. Broken JSON is an error.
[[nodiscard]] Result<int> scanJson(std::string_view json, const std::function<bool(const JsonEvent&)>& visit);

[[nodiscard]] Status checkJsonSyntax(std::string_view json);

/// The line of the value at a dotted path, or of its nearest parent that the text has; 0 if there is none.
[[nodiscard]] int lineOfPath(std::string_view json, std::string_view path);

} // namespace playbench
