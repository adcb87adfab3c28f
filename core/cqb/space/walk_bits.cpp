#include "core/cqb/space/walk_bits.h"

namespace playbench::cqb {

void WalkBits::add(Int2 tile)
{
    for (int side = 0; side < std::ssize(m_boards); ++side) {
        Board& board = m_boards[side];
        const Int2 place = onBoard(tile, side) + 1;
        board.words[(place.y * board.wordsInLine) + (place.x / wordBits)] |= std::uint64_t{1} << (place.x % wordBits);
    }
}

void WalkBits::rebuild(const Terrain& terrain)
{
    m_plan = terrain.sharedPlan();
    m_size = m_plan->size();
    m_openDoors.clear();
    for (int side = 0; side < std::ssize(m_boards); ++side) {
        Board& board = m_boards[side];
        board.wordsInLine = ((m_size[side % 2] + 1) / static_cast<int>(wordBits)) + 1;
        board.words.assign(board.wordsInLine * (m_size[1 - (side % 2)] + 2), 0);
    }
    forEachTile(Int2(0), m_size - 1, [&](Int2 tile) {
        if (isGround(m_plan->at(tile))) {
            add(tile);
        }
    });
}

void WalkBits::follow(const Terrain& terrain)
{
    const std::span<const int> open = terrain.openDoors();
    if (m_plan != terrain.sharedPlan() || open.size() < m_openDoors.size() ||
        !std::ranges::equal(m_openDoors, open.first(m_openDoors.size()))) {
        rebuild(terrain);
    }
    for (const int door : open.subspan(m_openDoors.size())) {
        m_openDoors.push_back(door);
        forEachTile(m_plan->doors()[door].low, m_plan->doors()[door].high, [&](Int2 tile) {
            if (m_plan->doorAt(tile) == door) {
                add(tile);
            }
        });
    }
}

} // namespace playbench::cqb
