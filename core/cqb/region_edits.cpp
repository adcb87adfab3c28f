#include "core/cqb/region_edits.h"

namespace playbench::cqb {
namespace {

template <typename Place> bool isIn(const Region& region, Place place)
{
    return region.holds(tileOf(toPixels(Vec2(place))));
}

/// Leaves the people and fittings that are inside, or those that are outside.
void keepOnly(Document& document, const Region& region, bool isInside)
{
    const auto goes = [&](const auto& item) { return isIn(region, item.at) != isInside; };
    std::erase_if(document.suspects, goes);
    std::erase_if(document.civilians, goes);
    std::erase_if(document.doors, goes);
}

void blendIn(Document& document, const Region& region)
{
    std::map<Tile, int> counts{{Tile::Wall, 0}};
    forEachTile(region.low - 1, region.high + 1, [&](Int2 tile) {
        const Tile kind = tileIn(document, tile);
        // Furniture mostly stands against a wall, and must not leave a wall behind.
        counts[kind] += region.holds(tile) ? 0 : (isGround(kind) ? 2 : static_cast<int>(kind == Tile::Wall));
    });
    const Tile most = std::ranges::max_element(counts, {}, [](const auto& count) { return count.second; })->first;
    const Int2 last = mapSize(document) - 1;
    forEachTile(glm::max(region.low, 0), glm::min(region.high, last),
                [&](Int2 tile) { document.map.edit()[tile.y][tile.x] = static_cast<char>(most); });
}

Int2 stampTiles(Document& document, const Document& clip, Int2 corner)
{
    const Int2 shift = growToHold(document, corner, corner + mapSize(clip) - 1);
    corner += shift;
    forEachTile(glm::max(corner, 0), glm::min(corner + mapSize(clip), mapSize(document)) - 1, [&](Int2 tile) {
        document.map.edit()[tile.y][tile.x] = static_cast<char>(tileIn(clip, tile - corner));
    });
    return shift;
}

template <typename Person>
void addPeople(Document& document, std::vector<Person>& list, const std::vector<Person>& people, Role role)
{
    for (Person person : people) {
        for (int actor = 0; actor < document.actorCount(); ++actor) {
            person.id = document.nameOf(actor) == person.id ? unusedName(document, role) : person.id;
        }
        if (document.actorCount() < mostActors) {
            list.push_back(std::move(person));
        }
    }
}

} // namespace

Document copyRegion(const Document& document, const Region& region)
{
    Document clip{.doors = document.doors, .suspects = document.suspects, .civilians = document.civilians};
    keepOnly(clip, region, true);
    shiftContents(clip, -region.low);
    const Int2 size = glm::min(region.high - region.low + 1, largestMapSide);
    std::vector<std::string> rows(size.y);
    forEachTile(Int2(0), size - 1,
                [&](Int2 tile) { rows[tile.y] += static_cast<char>(tileIn(document, region.low + tile)); });
    clip.map = SharedList<std::string>(std::move(rows));
    return clip;
}

Int2 pasteRegion(Document& document, const Document& clip, Int2 corner)
{
    const Int2 shift = stampTiles(document, clip, corner);
    keepOnly(document, Region{corner, corner + mapSize(clip) - 1}.shifted(shift), false);
    Document placed = clip;
    shiftContents(placed, corner + shift);
    addPeople(document, document.suspects, placed.suspects, Role::Suspect);
    addPeople(document, document.civilians, placed.civilians, Role::Civilian);
    document.doors.insert(document.doors.end(), placed.doors.begin(), placed.doors.end());
    return shift;
}

void eraseRegion(Document& document, const Region& region)
{
    keepOnly(document, region, false);
    blendIn(document, region);
}

Int2 moveRegion(Document& document, const Region& region, Int2 offset)
{
    const Document clip = copyRegion(document, region);
    blendIn(document, region);
    const Int2 shift = stampTiles(document, clip, region.low + offset);
    shiftContents(document, offset, [from = region.shifted(shift)](Vec2 place) { return isIn(from, place); });
    return shift;
}

} // namespace playbench::cqb
