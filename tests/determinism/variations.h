#pragma once

#include "core/base/path.h"
#include "resources/examples.h"

namespace playbench {

struct Variation {
    Example example;
    std::vector<Assignment> changes;
};

/// For each lab its examples as they are, then a hundred with seeded changes.
[[nodiscard]] std::vector<Variation> allVariations();

} // namespace playbench
