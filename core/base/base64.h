#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace playbench {

[[nodiscard]] std::string toBase64(std::string_view bytes);
/// Skips white space and padding; nothing if any other stranger is in the text.
[[nodiscard]] std::optional<std::string> fromBase64(std::string_view text);

} // namespace playbench
