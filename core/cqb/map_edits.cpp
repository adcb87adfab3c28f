#include "core/cqb/map_edits.h"

#include <set>

namespace playbench::cqb {
namespace {

constexpr int thickestWallForADoor = 3;

template <typename Choose> void rewriteTiles(Document& document, Int2 low, Int2 high, const Choose& choose)
{
    high = glm::min(high, mapSize(document) - 1);
    std::vector<std::string>& rows = document.map.edit();
    for (int y = std::max(low.y, 0); y <= high.y; ++y) {
        for (int x = std::max(low.x, 0); x <= high.x; ++x) {
            rows[y][x] = static_cast<char>(choose(Int2(x, y), static_cast<Tile>(rows[y][x])));
        }
    }
}

/// Two rooms drawn side by side often have a wall each, and a door in only one of them would lead nowhere.
void cutThroughWall(Document& document, Int2 door)
{
    const auto groundBeyond = [&](Int2 side) -> std::optional<int> {
        for (int steps = 1; steps <= thickestWallForADoor; ++steps) {
            if (const Tile tile = tileIn(document, door + (side * steps)); tile != Tile::Wall) {
                return isGround(tile) ? std::optional(steps - 1) : std::nullopt;
            }
        }
        return std::nullopt;
    };
    std::optional<std::pair<Int2, Int2>> cut;
    int thinnest = thickestWallForADoor;
    for (const Int2 side : {tileSides[0], tileSides[1]}) {
        const auto ahead = groundBeyond(side);
        const auto behind = groundBeyond(-side);
        if (ahead && behind && *ahead + *behind < thinnest) {
            thinnest = *ahead + *behind;
            cut = {door - (side * *behind), door + (side * *ahead)};
        }
    }
    if (cut) {
        rewriteTiles(document, cut->first, cut->second, [](Int2, Tile) { return Tile::Door; });
    }
}

bool isBetween(Int2 tile, Int2 low, Int2 high)
{
    return glm::clamp(tile, low, high) == tile;
}

bool clearsBuilding(const Order& order)
{
    return order.task == Task::Clear && !order.door;
}

bool isFreeGround(const Document& document, Int2 tile)
{
    return isGround(tileIn(document, tile)) && !actorAt(document, tile);
}

template <typename Place> Place shiftedOnMap(Place place, Int2 shift)
{
    return glm::clamp(place + Place(shift), Place(0), Place(largestMapSide - 1));
}

void shiftPeople(auto& holder, const auto& shiftPlace)
{
    std::ranges::for_each(holder.squad, shiftPlace, &SquadMember::at);
    std::ranges::for_each(holder.suspects, shiftPlace, &Suspect::at);
    std::ranges::for_each(holder.civilians, shiftPlace, &Civilian::at);
}

} // namespace

Int2 mapSize(const Document& document)
{
    return {document.map.empty() ? 0 : document.map[0].size(), document.map.size()};
}

void shiftContents(Document& document, Int2 shift)
{
    shiftContents(document, shift, [](Vec2) { return true; });
    if (document.source) {
        document.source->origin -= shift;
    }
    if (document.source && document.source->lastRead) {
        shiftPeople(*document.source->lastRead, [shift](Vec2& place) { place = shiftedOnMap(place, shift); });
    }
}

void shiftContents(Document& document, Int2 shift, const std::function<bool(Vec2)>& isChosen)
{
    const auto shiftPlace = [&](auto& place) {
        if (isChosen(Vec2(place))) {
            place = shiftedOnMap(place, shift);
        }
    };
    shiftPeople(document, shiftPlace);
    std::ranges::for_each(document.doors, shiftPlace, &DoorFitting::at);
    for (Order& order : document.orders) {
        if (order.door) {
            shiftPlace(*order.door);
        }
        if (order.to) {
            shiftPlace(*order.to);
        }
        std::ranges::for_each(order.via, shiftPlace);
    }
}

void cropMap(Document& document)
{
    const Int2 size = mapSize(document);
    Int2 low = size;
    Int2 high(-1);
    forEachTile(Int2(0), size - 1, [&](Int2 tile) {
        if (tileIn(document, tile) != Tile::Wall) {
            low = glm::min(low, glm::max(tile - 1, 0));
            high = glm::max(high, glm::min(tile + 1, size - 1));
        }
    });
    if (high.x < 0) {
        return;
    }
    std::vector<std::string> rows;
    for (int y = low.y; y <= high.y; ++y) {
        rows.push_back(document.map[y].substr(low.x, high.x - low.x + 1));
    }
    document.map = SharedList<std::string>(std::move(rows));
    shiftContents(document, -low);
}

Tile tileIn(const Document& document, Int2 tile)
{
    const Int2 size = mapSize(document);
    const bool isOnMap = tile.x >= 0 && tile.y >= 0 && tile.x < size.x && tile.y < size.y;
    return isOnMap ? static_cast<Tile>(document.map[tile.y][tile.x]) : Tile::Wall;
}

Int2 growToHold(Document& document, Int2 low, Int2 high)
{
    const Int2 size = mapSize(document);
    const Int2 shift = glm::clamp(-low, Int2(0), largestMapSide - size);
    const Int2 grown = glm::min(glm::max(size, high + 1) + shift, Int2(largestMapSide));
    if (grown == size) {
        return shift;
    }
    std::vector<std::string> rows(grown.y, std::string(grown.x, static_cast<char>(Tile::Wall)));
    for (int y = 0; y < size.y; ++y) {
        rows[y + shift.y].replace(shift.x, size.x, document.map[y]);
    }
    document.map = SharedList<std::string>(std::move(rows));
    shiftContents(document, shift);
    return shift;
}

std::vector<Int2> tilesOnLine(Int2 from, Int2 to)
{
    std::vector<Int2> tiles;
    const Int2 span = glm::abs(to - from);
    for (Int2 done(0); done.x <= span.x && done.y <= span.y;) {
        tiles.push_back(from + (done * glm::sign(to - from)));
        ++done[((2 * done.x) + 1) * span.y < ((2 * done.y) + 1) * span.x ? 0 : 1];
    }
    return tiles;
}

Int2 paintRectangle(Document& document, Int2 corner, Int2 opposite, Tile tile)
{
    const Int2 low = glm::min(corner, opposite);
    const Int2 high = glm::max(corner, opposite);
    const Int2 shift = tile == Tile::Wall ? Int2(0) : growToHold(document, low - 1, high + 1);
    rewriteTiles(document, low + shift, high + shift, [&](Int2, Tile) { return tile; });
    return shift;
}

void fillRegion(Document& document, Int2 start, Tile tile)
{
    const Tile old = tileIn(document, start);
    const Int2 last = mapSize(document) - 1;
    for (std::vector<Int2> pending{start}; old != tile && !pending.empty();) {
        const Int2 at = pending.back();
        pending.pop_back();
        if (last.x >= 0 && isBetween(at, Int2(0), last) && tileIn(document, at) == old) {
            document.map.edit()[at.y][at.x] = static_cast<char>(tile);
            for (const Int2 side : tileSides) {
                pending.push_back(at + side);
            }
        }
    }
}

Int2 paintStroke(Document& document, Int2 from, Int2 to, Tile tile)
{
    const Int2 shift =
        tile == Tile::Wall ? Int2(0) : growToHold(document, glm::min(from, to) - 1, glm::max(from, to) + 1);
    for (const Int2 at : tilesOnLine(from + shift, to + shift)) {
        rewriteTiles(document, at, at, [&](Int2, Tile) { return tile; });
        if (tile == Tile::Door) {
            cutThroughWall(document, at);
        }
    }
    return shift;
}

Int2 drawRoom(Document& document, Int2 corner, Int2 opposite, Tile floor)
{
    const Int2 shift = growToHold(document, glm::min(corner, opposite) - 1, glm::max(corner, opposite) + 1);
    const Int2 low = glm::min(corner, opposite) + shift;
    const Int2 high = glm::max(corner, opposite) + shift;
    const FloorPlan before(document.mapRows());
    std::vector<bool> isJoined(before.tileCount());
    rewriteTiles(document, low, high, [&](Int2 tile, Tile) {
        if (before.roomAt(tile) != FloorPlan::none) {
            isJoined[before.roomAt(tile)] = true;
        }
        return floor;
    });
    rewriteTiles(document, low - 1, high + 1, [&](Int2 tile, Tile old) {
        const int room = before.roomAt(tile);
        return isBetween(tile, low, high) || old == Tile::Door || (room != FloorPlan::none && isJoined[room])
                   ? old
                   : Tile::Wall;
    });
    return shift;
}

std::optional<int> actorAt(const Document& document, Int2 tile)
{
    for (int actor = 0; actor < document.actorCount(); ++actor) {
        if (tileOf(toPixels(document.placeOf(actor))) == tile) {
            return actor;
        }
    }
    return std::nullopt;
}

std::optional<Int2> firstFreeGround(const Document& document)
{
    const Int2 size = mapSize(document);
    for (int index = 0; index < size.x * size.y; ++index) {
        if (const Int2 tile(index % size.x, index / size.x); isFreeGround(document, tile)) {
            return tile;
        }
    }
    return std::nullopt;
}

std::optional<Int2> nearestFreeGround(const Document& document, Int2 tile)
{
    std::optional<Int2> nearest;
    forEachTile(Int2(0), mapSize(document) - 1, [&](Int2 other) {
        if ((!nearest || distanceSquared(other, tile) < distanceSquared(*nearest, tile)) &&
            isFreeGround(document, other)) {
            nearest = other;
        }
    });
    return nearest;
}

std::optional<Int2> doorSiteFor(const Document& document, Int2 tile)
{
    const FloorPlan plan(document.mapRows());
    const int area = plan.areaAt(tile);
    if (area == FloorPlan::none) {
        return std::nullopt;
    }
    const Patch& room = plan.areas()[area];
    std::optional<Int2> site;
    std::pair<int, double> best;
    forEachTile(room.low, room.high, [&](Int2 inside) {
        for (const Int2 side : tileSides) {
            Int2 beyond = inside + side;
            for (int thickness = 0; thickness < thickestWallForADoor && plan.at(beyond) == Tile::Wall; ++thickness) {
                beyond += side;
            }
            const int other = plan.areaAt(beyond);
            if (plan.areaAt(inside) != area || other == FloorPlan::none || other == area) {
                continue;
            }
            if (const std::pair merit(plan.areas()[other].tileCount, -distanceSquared(centreOf(beyond), room.centre()));
                merit > best) {
                best = merit;
                site = inside + side;
            }
        }
    });
    return site;
}

std::string unusedName(const Document& document, Role role)
{
    std::set<std::string> used;
    for (int actor = 0; actor < document.actorCount(); ++actor) {
        used.insert(document.nameOf(actor));
    }
    for (const char* name : {"point", "second"}) {
        if (role == Role::Member && !used.contains(name)) {
            return name;
        }
    }
    for (int number = 1;; ++number) {
        if (std::string name = "msc"[static_cast<int>(role)] + std::to_string(number); !used.contains(name)) {
            return name;
        }
    }
}

std::optional<int> placeActor(Document& document, Role role, Int2 tile)
{
    if (!isFreeGround(document, tile)) {
        return std::nullopt;
    }
    const Vec2 place(tile);
    if (role == Role::Member && std::ssize(document.squad) == largestSquad) {
        const bool isSecondNearer =
            distanceSquared(document.squad[1].at, place) < distanceSquared(document.squad[0].at, place);
        document.squad[isSecondNearer ? 1 : 0].at = place;
    } else if (document.actorCount() == mostActors) {
        return std::nullopt;
    } else if (role == Role::Member) {
        document.squad.push_back({unusedName(document, role), place});
    } else if (role == Role::Suspect) {
        document.suspects.push_back({unusedName(document, role), place});
    } else {
        document.civilians.push_back({unusedName(document, role), place});
    }
    return actorAt(document, tile);
}

bool moveActor(Document& document, int actor, Int2 tile)
{
    if (!isFreeGround(document, tile) && actorAt(document, tile) != actor) {
        return false;
    }
    const auto suspect = actor - std::ssize(document.squad);
    const auto civilian = suspect - std::ssize(document.suspects);
    if (suspect < 0) {
        document.squad[actor].at = tile;
    } else if (civilian < 0) {
        document.suspects[suspect].at = tile;
    } else {
        document.civilians[civilian].at = tile;
    }
    return true;
}

void moveActorsOutOfWalls(Document& document)
{
    for (int actor = 0; actor < document.actorCount(); ++actor) {
        const Int2 tile = tileOf(toPixels(document.placeOf(actor)));
        if (const auto ground = isGround(tileIn(document, tile)) ? std::nullopt : nearestFreeGround(document, tile)) {
            moveActor(document, actor, *ground);
        }
    }
}

std::optional<std::size_t> fitDoor(Document& document, Int2 tile)
{
    const FloorPlan plan(document.mapRows());
    const int door = plan.doorAt(tile);
    if (door == FloorPlan::none) {
        return std::nullopt;
    }
    const auto found =
        std::ranges::find(document.doors, door, [&](const DoorFitting& fitting) { return plan.doorAt(fitting.at); });
    if (found != document.doors.end()) {
        return found - document.doors.begin();
    }
    const Patch& patch = plan.doors()[door];
    const bool liesInARow =
        isGround(plan.at({tile.x, patch.low.y - 1})) && isGround(plan.at({tile.x, patch.high.y + 1}));
    document.doors.push_back(liesInARow ? DoorFitting{tile, Compass::East, Compass::North}
                                        : DoorFitting{tile, Compass::South, Compass::East});
    return document.doors.size() - 1;
}

void removeStrayFittings(Document& document)
{
    std::erase_if(document.doors,
                  [&](const DoorFitting& fitting) { return tileIn(document, fitting.at) != Tile::Door; });
}

std::size_t interruptAt(Document& document, Order order, int tick, std::optional<Order> underWay)
{
    order.time = std::min(toSeconds(tick + 1), longestRun);
    order.interrupts = true;
    // Those given later in the old run answered moments that will no longer come.
    std::erase_if(document.orders, [&](const Order& other) {
        return other.time > order.time && (other.interrupts || clearsBuilding(other));
    });
    document.timeLimit = std::max(document.timeLimit, std::min(order.time + 60, longestRun));
    const std::size_t index = document.orders.size();
    document.orders.push_back(order);
    if (underWay && clearsBuilding(*underWay) && !clearsBuilding(order)) {
        document.orders.push_back(
            {.time = order.time, .unit = order.unit, .by = underWay->by, .urgent = underWay->urgent});
    }
    return index;
}

void switchRule(Document& document, Rule rule, bool isOn)
{
    std::vector<Rule>& off = document.doctrine.off;
    std::erase(off, rule);
    if (!isOn) {
        off.push_back(rule);
        std::ranges::sort(off);
    }
}

} // namespace playbench::cqb
