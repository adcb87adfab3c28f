#include "core/cqb/space/field_of_view.h"

namespace playbench::cqb {
namespace {

/// Tiles aside for each tile ahead. Whole numbers keep a line through a corner exact.
struct Slope {
    int aside;
    int ahead;

    bool operator<(const Slope& other) const { return aside * other.ahead < other.aside * ahead; }
};

/// The two edges of the shadow that a tile casts.
Slope lowEdge(int column, int row)
{
    return {(2 * column) - 1, (2 * row) + (column > 0 ? 1 : -1)};
}

Slope highEdge(int column, int row)
{
    return {(2 * column) + 1, (2 * row) + (column < 0 ? 1 : -1)};
}

/// Casts shadows over the quarter between two diagonals.
struct Quarter {
    const Terrain& terrain;
    Int2 eye;
    Int2 forward;
    std::vector<Int2>& seen;

    /// The light lies strictly between the slopes. `first` is at or before the first column that it touches.
    void light(Slope low, Slope high, int row, int first) const
    {
        const Int2 across(-forward.y, forward.x);
        for (; low < high; ++row, --first) {
            while (!(low < highEdge(first, row))) {
                ++first;
            }
            // A shadow falls only on later rows, so this row's centres are judged by the light that reached it.
            const Slope lowest = low;
            const Slope highest = high;
            for (int column = first; lowEdge(column, row) < highest; ++column) {
                const Int2 tile = eye + (forward * row) + (across * column);
                if (!terrain.blocksSight(tile)) {
                    if (const Slope centre{column, row}; lowest < centre && centre < highest) {
                        seen.push_back(tile);
                    }
                    continue;
                }
                const Slope shadow = lowEdge(column, row);
                if (!(highEdge(column, row) < highest)) {
                    high = std::min(high, shadow);
                    continue;
                }
                if (low < shadow) {
                    light(low, shadow, row + 1, first - 1);
                }
                low = highEdge(column, row);
            }
        }
    }
};

} // namespace

void findFieldOfView(const Terrain& terrain, Int2 eye, std::vector<Int2>& seen)
{
    seen.clear();
    if (terrain.blocksSight(eye)) {
        return;
    }
    seen.push_back(eye);
    for (const Int2 forward : tileSides) {
        Quarter{terrain, eye, forward, seen}.light({-1, 1}, {1, 1}, 1, -1);
        const Int2 across(-forward.y, forward.x);
        for (Int2 tile = eye; !terrain.blocksSight(tile + forward) && !terrain.blocksSight(tile + across) &&
                              !terrain.blocksSight(tile + forward + across);) {
            tile += forward + across;
            seen.push_back(tile);
        }
    }
}

} // namespace playbench::cqb
