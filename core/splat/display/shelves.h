#pragma once

#include "core/base/vector.h"

#include <span>
#include <vector>

namespace playbench::splat {

struct ShelfPlace {
    int sheet = 0;
    Int2 corner{0}; ///< The one with the least x and y.
};

/// Lays rectangles in rows, the tallest first, on as many sheets as it takes. None may be larger than a sheet.
[[nodiscard]] std::vector<ShelfPlace> packOnShelves(std::span<const Int2> sizes, Int2 sheetSize);

} // namespace playbench::splat
