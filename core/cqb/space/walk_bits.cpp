#include "core/cqb/space/walk_bits.h"

#include <bit>

namespace playbench::cqb {

Int2 WalkBits::onBoard(Int2 tile, int side) const
{
    const int axis = side % 2;
    return {side < 2 ? tile[axis] : m_size[axis] - 1 - tile[axis], tile[1 - axis]};
}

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

int WalkBits::jump(Int2 from, int side, Int2 goal) const
{
    const Int2 start = onBoard(from, side);
    const Int2 end = onBoard(goal, side);
    const Board& board = m_boards[side];
    const std::uint64_t* line = board.line(start.y);
    const std::uint64_t* left = line - board.wordsInLine;
    const std::uint64_t* right = line + board.wordsInLine;
    const auto openings = [](const std::uint64_t* beside, unsigned word) {
        const std::uint64_t carry = word > 0 ? beside[word - 1] >> (wordBits - 1) : 0;
        return beside[word] & ~((beside[word] << 1U) | carry);
    };
    const auto firstBit = static_cast<unsigned>(start.x + 2);
    std::uint64_t ahead = ~std::uint64_t{0} << (firstBit % wordBits);
    for (unsigned word = firstBit / wordBits;; ++word, ahead = ~std::uint64_t{0}) {
        const std::uint64_t stops = (~line[word] | openings(left, word) | openings(right, word)) & ahead;
        if (stops != 0) {
            const auto bit = static_cast<unsigned>(std::countr_zero(stops));
            const int steps = static_cast<int>((word * wordBits) + bit) - 1 - start.x;
            if (end.y == start.y && end.x > start.x && end.x - start.x <= steps) {
                return end.x - start.x;
            }
            return ((line[word] >> bit) & 1U) != 0 ? steps : 0;
        }
    }
}

} // namespace playbench::cqb
