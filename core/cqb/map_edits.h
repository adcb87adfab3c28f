#pragma once

#include "core/cqb/document.h"

/// What the editor's tools do to a document. A tile may lie beyond the map, which then grows; everything on it keeps
/// its place among the tiles. Those that grow it return how far its tiles moved right and down.
namespace playbench::cqb {

[[nodiscard]] Int2 mapSize(const Document& document);
[[nodiscard]] Tile tileIn(const Document& document, Int2 tile);

/// Moves everything that has a place, but no tile.
void shiftContents(Document& document, Int2 shift);
void shiftContents(Document& document, Int2 shift, const std::function<bool(Vec2)>& isChosen);
/// Leaves one tile of wall round the rest.
void cropMap(Document& document);

/// They join side to side, never corner to corner, so that a wall has no gap.
[[nodiscard]] std::vector<Int2> tilesOnLine(Int2 from, Int2 to);

Int2 paintRectangle(Document& document, Int2 corner, Int2 opposite, Tile tile);
/// Replaces the tiles of one kind that join `start` along their sides.
void fillRegion(Document& document, Int2 start, Tile tile);
/// Adds wall until the map holds the rectangle, as far as the limit allows.
Int2 growToHold(Document& document, Int2 low, Int2 high);

/// Paints `tilesOnLine`.
/// A door goes right through a wall that is two or three tiles thick.
Int2 paintStroke(Document& document, Int2 from, Int2 to, Tile tile);

/// Floor in the rectangle and a wall round it. Doors in that wall stay, and so does floor that the rectangle overlaps,
/// which joins the two rooms.
Int2 drawRoom(Document& document, Int2 corner, Int2 opposite, Tile floor);

enum class Role : std::uint8_t { Member, Suspect, Civilian };

/// The actor who starts on a tile.
[[nodiscard]] std::optional<int> actorAt(const Document& document, Int2 tile);

[[nodiscard]] std::optional<Int2> firstFreeGround(const Document& document);
[[nodiscard]] std::optional<Int2> nearestFreeGround(const Document& document, Int2 tile);
/// A wall where a door would join the area at `tile` to the largest other area that it can.
[[nodiscard]] std::optional<Int2> doorSiteFor(const Document& document, Int2 tile);
[[nodiscard]] std::string unusedName(const Document& document, Role role);

/// Puts a new actor on free ground and gives its number. With the squad full, the nearer member moves there instead.
std::optional<int> placeActor(Document& document, Role role, Int2 tile);
/// Tells whether the tile was free ground.
bool moveActor(Document& document, int actor, Int2 tile);
void moveActorsOutOfWalls(Document& document);

/// The fitting of the door at a tile, which gets one along its wall if it has none. Nothing if no door is there.
std::optional<std::size_t> fitDoor(Document& document, Int2 tile);
/// Those on a tile that is no door.
void removeStrayFittings(Document& document);

/// Adds an order that takes over after `tick`, and leaves the run up to then as it was. If it breaks into `underWay`,
/// an order to clear the building, that is taken up again afterwards. Gives the new order's index.
std::size_t interruptAt(Document& document, Order order, int tick, std::optional<Order> underWay = {});

void switchRule(Document& document, Rule rule, bool isOn);

} // namespace playbench::cqb
