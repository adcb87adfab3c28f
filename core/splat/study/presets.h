#pragma once

#include "core/splat/document.h"

namespace playbench::splat {

struct Preset {
    const char* key;
    const char* label;
    BurstShape shape;
    double radius; ///< A size that suits it.
};

/// The first is the default shape.
[[nodiscard]] std::span<const Preset> allPresets();

} // namespace playbench::splat
