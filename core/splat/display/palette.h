#pragma once

#include "core/splat/document.h"

namespace playbench::splat {

/// sRGB.
using Colour = std::array<std::uint8_t, 3>;

/// Orange, blue, pink and green, which colour-blind people can tell apart.
inline constexpr std::array<Colour, teamCount> teamColours{
    {{0xe6, 0x9f, 0x00}, {0x2a, 0x7f, 0xd0}, {0xdc, 0x84, 0xb6}, {0x00, 0xb8, 0x86}}};
inline constexpr Colour bareColour{0xcb, 0xcf, 0xd6};

} // namespace playbench::splat
