#pragma once

#include "core/formats/maps/legend.h"

namespace playbench::cqb {

/// The map, the door fittings and the people of a Tiled map, with `source` and its new origin.
[[nodiscard]] Result<Document> planFromTiled(const tiled::Map& map, const MapSource& source,
                                             std::vector<std::string>& notes);

/// The same of a grid from the Moving AI benchmarks.
[[nodiscard]] Result<Document> planFromGrid(std::string_view text, const MapSource& source,
                                            std::vector<std::string>& notes);

} // namespace playbench::cqb
