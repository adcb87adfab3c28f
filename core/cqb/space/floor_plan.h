#pragma once

#include "core/cqb/space/geometry.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace playbench::cqb {

inline constexpr int largestMapSide = 1024;

/// Each value is the tile's letter in a document's map.
enum class Tile : char { Wall = '#', Floor = '.', Corridor = ',', Door = 'D', Furniture = 'f' };

[[nodiscard]] std::optional<Tile> tileFromLetter(char letter);

[[nodiscard]] inline bool isGround(Tile tile)
{
    return tile == Tile::Floor || tile == Tile::Corridor;
}

/// Tiles that join along their sides: a door, or an area.
struct Patch {
    Int2 first{}; ///< Its first tile in reading order.
    Int2 low{};
    Int2 high{}; ///< Inclusive.
    int tileCount = 0;

    [[nodiscard]] Vec2 centre() const { return (centreOf(low) + centreOf(high)) / 2.0; }
};

/// What never changes in a building. An area is ground of one kind that can be walked without passing a door.
/// A room is the same but runs on over furniture, so a counter from wall to wall makes two areas of one room.
class FloorPlan {
public:
    static constexpr int none = -1;

    /// Takes rows of equal length that hold only tile letters.
    explicit FloorPlan(std::span<const std::string> rows);

    [[nodiscard]] Int2 size() const { return m_size; }
    [[nodiscard]] std::size_t tileCount() const { return m_tiles.size(); }
    [[nodiscard]] bool contains(Int2 tile) const
    {
        return static_cast<unsigned>(tile.x) < static_cast<unsigned>(m_size.x) &&
               static_cast<unsigned>(tile.y) < static_cast<unsigned>(m_size.y);
    }
    [[nodiscard]] int indexOf(Int2 tile) const { return (tile.y * m_size.x) + tile.x; }
    [[nodiscard]] Int2 tileAt(int index) const { return {index % m_size.x, index / m_size.x}; }

    /// Everything beyond the map's edge is wall.
    [[nodiscard]] Tile at(Int2 tile) const { return contains(tile) ? m_tiles[indexOf(tile)] : Tile::Wall; }
    [[nodiscard]] int areaAt(Int2 tile) const { return isGround(at(tile)) ? m_patches[indexOf(tile)] : none; }
    [[nodiscard]] int doorAt(Int2 tile) const { return at(tile) == Tile::Door ? m_patches[indexOf(tile)] : none; }
    [[nodiscard]] int roomAt(Int2 tile) const { return contains(tile) ? m_rooms[indexOf(tile)] : none; }
    [[nodiscard]] bool isCorridor(int area) const { return at(m_areas[area].first) == Tile::Corridor; }
    [[nodiscard]] int roomOfArea(int area) const { return roomAt(m_areas[area].first); }

    [[nodiscard]] const std::vector<Patch>& areas() const { return m_areas; }
    [[nodiscard]] const std::vector<Patch>& doors() const { return m_doors; }

private:
    Patch label(Int2 first, bool takesFurniture, int id, std::vector<int>& labels) const;

    Int2 m_size{};
    std::vector<Tile> m_tiles;
    std::vector<int> m_patches;
    std::vector<int> m_rooms;
    std::vector<Patch> m_areas;
    std::vector<Patch> m_doors;
};

} // namespace playbench::cqb
