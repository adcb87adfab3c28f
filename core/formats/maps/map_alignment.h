#pragma once

#include "core/cqb/document.h"

namespace playbench::cqb {

/// How far the tiles of `before` have moved in `after`. A map file does not record where a resize put the old tiles, so
/// this looks for them, and gives `expected` unless they fit much better elsewhere.
[[nodiscard]] Int2 shiftBetweenMaps(const Document& before, const Document& after, Int2 expected);

} // namespace playbench::cqb
