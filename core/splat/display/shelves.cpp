#include "core/splat/display/shelves.h"

#include <algorithm>
#include <numeric>

namespace playbench::splat {

std::vector<ShelfPlace> packOnShelves(std::span<const Int2> sizes, Int2 sheetSize)
{
    std::vector<int> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return -sizes[index].y; });
    std::vector<ShelfPlace> places(sizes.size());
    ShelfPlace next;
    int shelfHeight = 0;
    for (const int index : order) {
        if (shelfHeight == 0 || next.corner.x + sizes[index].x > sheetSize.x) {
            next.corner = {0, next.corner.y + shelfHeight};
            shelfHeight = sizes[index].y;
        }
        if (shelfHeight > sheetSize.y - next.corner.y) {
            next = {.sheet = next.sheet + 1};
        }
        places[index] = next;
        next.corner.x += sizes[index].x;
    }
    return places;
}

} // namespace playbench::splat
