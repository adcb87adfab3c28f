#pragma once

#include <span>
#include <string_view>

namespace playbench {

/// A file that the build compiled in (cmake/Embed.cmake).
struct EmbeddedFile {
    std::string_view path;
    std::string_view bytes;
};

} // namespace playbench
