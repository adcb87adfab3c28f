#pragma once

#include "core/cqb/space/terrain.h"

#include <bit>

namespace playbench::cqb {

/// The walkable tiles as bits, laid out once for each of `tileSides`, so that a straight line is scanned 64 tiles at
/// a time.
class WalkBits {
public:
    /// Catches up with a terrain. Only another plan, or a door that is no longer open, costs a rebuild.
    void follow(const Terrain& terrain);

    /// For a tile of the map or next to it.
    [[nodiscard]] bool has(Int2 tile) const
    {
        const auto bit = static_cast<unsigned>(tile.x + 1);
        return ((m_boards[0].line(tile.y)[bit / wordBits] >> (bit % wordBits)) & 1U) != 0;
    }

    /// The steps towards a side to the goal, or to the first tile that has just passed the end of a wall on its left
    /// or right. 0 if the way ends before either.
    [[nodiscard]] int jump(Int2 from, int side, Int2 goal) const;

private:
    static constexpr unsigned wordBits = 64;

    /// Lines run towards the board's side, with a tile of wall all round.
    struct Board {
        int wordsInLine = 0;
        std::vector<std::uint64_t> words;

        [[nodiscard]] const std::uint64_t* line(int across) const { return &words[(across + 1) * wordsInLine]; }
    };

    /// Along the side's lines, and across them.
    [[nodiscard]] Int2 onBoard(Int2 tile, int side) const;
    void add(Int2 tile);
    void rebuild(const Terrain& terrain);

    std::shared_ptr<const FloorPlan> m_plan;
    Int2 m_size{};
    std::vector<int> m_openDoors;
    std::array<Board, tileSides.size()> m_boards;
};

inline Int2 WalkBits::onBoard(Int2 tile, int side) const
{
    if (side % 2 == 0) {
        return {side < 2 ? tile.x : m_size.x - 1 - tile.x, tile.y};
    }
    return {side < 2 ? tile.y : m_size.y - 1 - tile.y, tile.x};
}

inline int WalkBits::jump(Int2 from, int side, Int2 goal) const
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
