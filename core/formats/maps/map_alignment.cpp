#include "core/formats/maps/map_alignment.h"

#include "core/cqb/map_edits.h"

#include <algorithm>
#include <ranges>

namespace playbench::cqb {
namespace {

/// For each column or row, how often the kind of tile changes at it.
std::vector<int> changesAlong(const Document& document, int axis)
{
    const Int2 size = mapSize(document);
    std::vector<int> changes(size[axis]);
    forEachTile(Int2(0), size - 1, [&](Int2 tile) {
        for (const Int2 next : {tile + Int2(1, 0), tile + Int2(0, 1)}) {
            const bool isInside = next.x < size.x && next.y < size.y;
            changes[tile[axis]] += isInside && tileIn(document, next) != tileIn(document, tile) ? 1 : 0;
        }
    });
    return changes;
}

/// Of the shifts that keep the shorter side within the longer, the least that keeps most of the changes.
int likeliestShift(const Document& before, const Document& after, int axis)
{
    const std::vector<int> old = changesAlong(before, axis);
    const std::vector<int> fresh = changesAlong(after, axis);
    const auto growth = static_cast<int>(std::ssize(fresh) - std::ssize(old));
    return std::ranges::max(std::views::iota(std::min(0, growth), std::max(0, growth) + 1), {}, [&](int shift) {
        int kept = 0;
        for (const auto [one, other] : std::views::zip(old | std::views::drop(std::max(0, -shift)),
                                                       fresh | std::views::drop(std::max(0, shift)))) {
            kept += std::min(one, other);
        }
        return std::pair(kept, -std::abs(shift));
    });
}

int misfitsAt(const Document& before, const Document& after, Int2 shift)
{
    int misfits = 0;
    forEachTile(Int2(0), mapSize(before) - 1,
                [&](Int2 tile) { misfits += tileIn(before, tile) != tileIn(after, tile + shift) ? 1 : 0; });
    return misfits;
}

} // namespace

Int2 shiftBetweenMaps(const Document& before, const Document& after, Int2 expected)
{
    if (mapSize(before) == mapSize(after)) {
        return expected;
    }
    const Int2 found(likeliestShift(before, after, 0), likeliestShift(before, after, 1));
    return 2 * misfitsAt(before, after, found) < misfitsAt(before, after, expected) ? found : expected;
}

} // namespace playbench::cqb
