#pragma once

#include "core/base/vector.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace playbench::splat {

/// Ink and masks come in square pages, in which a row is one word and column x is bit x.
inline constexpr int pageSize = 64;
using PageBits = std::array<std::uint64_t, pageSize>;

/// The bits of the columns before `column`, which may be outside the page.
[[nodiscard]] constexpr std::uint64_t columnsBefore(int column)
{
    return column >= pageSize ? ~std::uint64_t{0} : (std::uint64_t{1} << std::max(column, 0)) - 1;
}

/// `texel` counts from the corner of its chart.
[[nodiscard]] inline bool hasTexel(const PageBits& bits, Int2 texel)
{
    return ((bits[texel.y % pageSize] >> (texel.x % pageSize)) & 1U) != 0;
}

/// Plain arithmetic that compilers vectorise: a population count instruction is not on every target.
[[nodiscard]] inline int countTexels(const PageBits& bits)
{
    constexpr std::uint64_t everyOther = 0x5555555555555555;
    constexpr std::uint64_t pairs = 0x3333333333333333;
    constexpr std::uint64_t nibbles = 0x0f0f0f0f0f0f0f0f;
    constexpr std::uint64_t bytes = 0x00ff00ff00ff00ff;
    constexpr std::size_t quarter = pageSize / 4;
    const auto countByNibble = [](std::uint64_t word) {
        word -= (word >> 1U) & everyOther;
        return (word & pairs) + ((word >> 2U) & pairs);
    };
    std::uint64_t sums = 0;
    for (std::size_t row = 0; row < quarter; ++row) {
        const std::uint64_t a = countByNibble(bits[row]) + countByNibble(bits[row + quarter]);
        const std::uint64_t b = countByNibble(bits[row + (2 * quarter)]) + countByNibble(bits[row + (3 * quarter)]);
        const std::uint64_t byByte = (a & nibbles) + ((a >> 4U) & nibbles) + (b & nibbles) + ((b >> 4U) & nibbles);
        sums += (byByte & bytes) + ((byByte >> 8U) & bytes);
    }
    return static_cast<int>((sums * 0x0001000100010001) >> 48U);
}

} // namespace playbench::splat
