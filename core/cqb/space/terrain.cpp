#include "core/cqb/space/terrain.h"

namespace playbench::cqb {
namespace {

bool touchesTile(Vec2 position, double radius, Int2 tile)
{
    const Vec2 low = Vec2(tile) * tileSize;
    return isWithin(position, glm::clamp(position, low, low + tileSize), radius);
}

bool sweepTouchesTile(Vec2 from, Vec2 to, double radius, Int2 tile)
{
    if (touchesTile(from, radius, tile) || touchesTile(to, radius, tile)) {
        return true;
    }
    const Vec2 low = Vec2(tile) * tileSize;
    const Vec2 high = low + tileSize;
    int cornersOnTheLeft = 0;
    for (const Vec2 corner : {low, Vec2(high.x, low.y), high, Vec2(low.x, high.y)}) {
        if (passesWithin(from, to, corner, radius)) {
            return true;
        }
        cornersOnTheLeft += cross(to - from, corner - from) < 0 ? 1 : 0;
    }
    const Vec2 least = glm::min(from, to);
    const Vec2 most = glm::max(from, to);
    const bool boundsOverlap = least.x < high.x && most.x > low.x && least.y < high.y && most.y > low.y;
    return boundsOverlap && cornersOnTheLeft % 4 != 0;
}

} // namespace

std::optional<Int2> Terrain::firstSightBlocker(Vec2 from, Vec2 to) const
{
    Int2 tile = tileOf(from);
    const Int2 last = tileOf(to);
    const Int2 step(to.x < from.x ? -1 : 1, to.y < from.y ? -1 : 1);
    const Vec2 span = glm::abs(to - from);
    // Distances to the next grid lines. Cross-multiplying them needs no division, and is exact between tile centres.
    Vec2 gap = glm::abs((Vec2(tile + glm::max(step, 0)) * tileSize) - from);
    while (!blocksSight(tile)) {
        if (tile == last) {
            return std::nullopt;
        }
        const double lead = (gap.x * span.y) - (gap.y * span.x);
        const bool stepsX = tile.y == last.y || (tile.x != last.x && lead <= 0);
        if (stepsX && lead == 0 && tile.y != last.y && blocksSight({tile.x, tile.y + step.y})) {
            return Int2(tile.x, tile.y + step.y);
        }
        if (stepsX) {
            tile.x += step.x;
            gap.x += tileSize;
        } else {
            tile.y += step.y;
            gap.y += tileSize;
        }
    }
    return tile;
}

bool Terrain::hasLineOfSight(Vec2 a, Vec2 b) const
{
    // Walking always from the same end makes rounding the same both ways.
    const bool isInOrder = a.x < b.x || (a.x == b.x && a.y <= b.y);
    return !(isInOrder ? firstSightBlocker(a, b) : firstSightBlocker(b, a));
}

Vec2 Terrain::endOfSight(Vec2 from, Vec2 to) const
{
    const auto blocker = firstSightBlocker(from, to);
    if (!blocker) {
        return to;
    }
    const Vec2 line = to - from;
    double share = 0;
    for (const int axis : {0, 1}) {
        if (line[axis] != 0) {
            const double face = ((*blocker)[axis] + (line[axis] < 0 ? 1 : 0)) * tileSize;
            share = std::max(share, (face - from[axis]) / line[axis]);
        }
    }
    return from + (line * share);
}

bool Terrain::canStand(Vec2 position, double radius) const
{
    const Int2 low = tileOf(position - radius);
    const Int2 high = tileOf(position + radius);
    for (Int2 tile = low; tile.y <= high.y; ++tile.y) {
        for (tile.x = low.x; tile.x <= high.x; ++tile.x) {
            if (!isWalkable(tile) && touchesTile(position, radius, tile)) {
                return false;
            }
        }
    }
    return true;
}

bool Terrain::canWalk(Vec2 from, Vec2 to, double radius) const
{
    if (from.y > to.y) {
        std::swap(from, to);
    }
    const Vec2 line = to - from;
    const auto xAt = [&](double y, double ifLevel) {
        return line.y > 0 ? from.x + (line.x * std::clamp((y - from.y) / line.y, 0.0, 1.0)) : ifLevel;
    };
    const int lastRow = tileOf(to.y + radius);
    for (int row = tileOf(from.y - radius); row <= lastRow; ++row) {
        const double top = xAt((row * tileSize) - radius, from.x);
        const double bottom = xAt(((row + 1) * tileSize) + radius, to.x);
        const int lastColumn = tileOf(std::max(top, bottom) + radius);
        for (int column = tileOf(std::min(top, bottom) - radius); column <= lastColumn; ++column) {
            if (!isWalkable({column, row}) && sweepTouchesTile(from, to, radius, {column, row})) {
                return false;
            }
        }
    }
    return true;
}

} // namespace playbench::cqb
