#include "core/cqb/space/floor_plan.h"

namespace playbench::cqb {

std::optional<Tile> tileFromLetter(char letter)
{
    for (const Tile tile : {Tile::Wall, Tile::Floor, Tile::Corridor, Tile::Door, Tile::Furniture}) {
        if (letter == static_cast<char>(tile)) {
            return tile;
        }
    }
    return std::nullopt;
}

FloorPlan::FloorPlan(std::span<const std::string> rows)
    : m_size(rows.empty() ? 0 : static_cast<int>(rows.front().size()), static_cast<int>(rows.size()))
{
    for (const std::string& row : rows) {
        for (const char letter : row) {
            m_tiles.push_back(static_cast<Tile>(letter));
        }
    }
    m_patches.assign(m_tiles.size(), none);
    m_rooms.assign(m_tiles.size(), none);
    int rooms = 0;
    for (int index = 0; index < std::ssize(m_tiles); ++index) {
        const Tile tile = m_tiles[index];
        if (m_patches[index] == none && (isGround(tile) || tile == Tile::Door)) {
            std::vector<Patch>& patches = tile == Tile::Door ? m_doors : m_areas;
            patches.push_back(label(tileAt(index), false, static_cast<int>(patches.size()), m_patches));
        }
        if (m_rooms[index] == none && isGround(tile)) {
            label(tileAt(index), true, rooms++, m_rooms);
        }
    }
}

Patch FloorPlan::label(Int2 first, bool takesFurniture, int id, std::vector<int>& labels) const
{
    const Tile kind = at(first);
    Patch patch{first, first, first};
    std::vector<Int2> pending{first};
    labels[indexOf(first)] = id;
    while (!pending.empty()) {
        const Int2 tile = pending.back();
        pending.pop_back();
        ++patch.tileCount;
        patch.low = glm::min(patch.low, tile);
        patch.high = glm::max(patch.high, tile);
        for (const Int2 side : tileSides) {
            const Int2 next = tile + side;
            const bool joins = at(next) == kind || (takesFurniture && at(next) == Tile::Furniture);
            if (joins && labels[indexOf(next)] == none) {
                labels[indexOf(next)] = id;
                pending.push_back(next);
            }
        }
    }
    return patch;
}

} // namespace playbench::cqb
