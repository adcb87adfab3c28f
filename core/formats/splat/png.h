#pragma once

#include "core/base/result.h"
#include "core/base/vector.h"

#include <span>

namespace playbench::splat {

/// The bytes of a PNG file. With an RGBA `palette` a pixel is one byte, an index into it; without, it is RGBA itself.
[[nodiscard]] Result<std::string> encodePng(Int2 size, std::span<const std::uint8_t> pixels,
                                            std::span<const std::uint8_t> palette = {});

} // namespace playbench::splat
