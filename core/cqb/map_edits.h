#pragma once

#include "core/cqb/document.h"

/// What the editor's tools do to a document. A tile may lie beyond the map, which then grows; everything on it keeps
/// its place among the tiles. Those that grow it return how far its tiles moved right and down.
namespace playbench::cqb {

[[nodiscard]] Tile tileIn(const Document& document, Int2 tile);

/// Paints a line of tiles that join side to side, never corner to corner, so that a quick stroke leaves no gap.
/// A door goes right through a wall that is two or three tiles thick.
Int2 paintStroke(Document& document, Int2 from, Int2 to, Tile tile);

/// Floor in the rectangle and a wall round it. Doors in that wall stay, and so does floor that the rectangle overlaps,
/// which joins the two rooms.
Int2 drawRoom(Document& document, Int2 corner, Int2 opposite, Tile floor);

enum class Role : std::uint8_t { Member, Suspect, Civilian };

/// The actor who starts on a tile.
[[nodiscard]] std::optional<int> actorAt(const Document& document, Int2 tile);

[[nodiscard]] std::optional<Int2> firstFreeGround(const Document& document);
[[nodiscard]] std::string unusedName(const Document& document, Role role);

/// Puts a new actor on free ground and gives its number. With the squad full, the nearer member moves there instead.
std::optional<int> placeActor(Document& document, Role role, Int2 tile);
/// Tells whether the tile was free ground.
bool moveActor(Document& document, int actor, Int2 tile);

void switchRule(Document& document, Rule rule, bool isOn);

} // namespace playbench::cqb
