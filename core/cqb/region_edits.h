#pragma once

#include "core/cqb/map_edits.h"

/// What the editor does with a rectangle of tiles and everybody in it. Those that may grow the map return how far its
/// tiles moved right and down.
namespace playbench::cqb {

struct Region {
    Int2 low{};
    Int2 high{}; ///< Inclusive.

    [[nodiscard]] static Region between(Int2 a, Int2 b) { return {glm::min(a, b), glm::max(a, b)}; }
    [[nodiscard]] bool holds(Int2 tile) const { return glm::clamp(tile, low, high) == tile; }
    [[nodiscard]] Region shifted(Int2 shift) const { return {low + shift, high + shift}; }
};

/// A document of its own with the tiles, the door fittings, the suspects and the civilians.
[[nodiscard]] Document copyRegion(const Document& document, const Region& region);
/// Suspects and civilians who stood there go. The new ones get new names where theirs are taken.
Int2 pasteRegion(Document& document, const Document& clip, Int2 corner);
/// It becomes what most of its surroundings are: floor, corridor or wall. The squad stays.
void eraseRegion(Document& document, const Region& region);
/// The squad and the places of orders go along too.
Int2 moveRegion(Document& document, const Region& region, Int2 offset);

} // namespace playbench::cqb
