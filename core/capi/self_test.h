#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <span>
#include <string_view>

namespace playbench::capi {

/// Small documents that go through the arithmetic of every lab.
[[nodiscard]] std::span<const std::string_view> selfTestDocuments();

/// Covers the finished run and its whole export, which shows differences too small to change a texel.
[[nodiscard]] Result<std::uint64_t> selfTestHash(std::string_view document);

} // namespace playbench::capi
