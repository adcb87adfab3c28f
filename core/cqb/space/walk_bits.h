#pragma once

#include "core/cqb/space/terrain.h"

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

} // namespace playbench::cqb
