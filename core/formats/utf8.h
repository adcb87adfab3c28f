#pragma once

#include <string>
#include <string_view>

namespace playbench {

/// A document is UTF-8 throughout, whatever an imported file was saved as. Other bytes become U+FFFD.
[[nodiscard]] std::string validUtf8(std::string_view text);

} // namespace playbench
