#pragma once

#include <string>
#include <string_view>

namespace playbench {

/// A document is UTF-8 throughout, whatever an imported file was saved as. Other bytes become U+FFFD.
[[nodiscard]] std::string validUtf8(std::string_view text);

[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);
/// Control characters become spaces.
[[nodiscard]] std::string onOneLine(std::string text);
/// Only A to Z change.
[[nodiscard]] std::string lowerCase(std::string text);

} // namespace playbench
