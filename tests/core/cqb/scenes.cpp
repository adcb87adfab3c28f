#include "tests/core/cqb/scenes.h"

#include "core/cqb/map_edits.h"

namespace playbench::cqb::test {
namespace {

template <typename Place, typename Angle>
Document transformed(const Document& document, Int2 size, const Place& place, const Angle& angle)
{
    Document result = document;
    std::vector<std::string> rows(size.y, std::string(size.x, '#'));
    for (int y = 0; y < std::ssize(document.map); ++y) {
        for (int x = 0; x < std::ssize(document.map[y]); ++x) {
            const Int2 to(place(Vec2(x, y)));
            rows[to.y][to.x] = document.map[y][x];
        }
    }
    result.map = SharedList<std::string>(rows);
    const auto moveAll = [&](auto& actors) {
        for (auto& actor : actors) {
            actor.at = place(actor.at);
            actor.facing = std::fmod(angle(actor.facing), 360);
        }
    };
    moveAll(result.squad);
    moveAll(result.suspects);
    moveAll(result.civilians);
    for (Order& order : result.orders) {
        order.door = order.door ? std::optional(Int2(place(Vec2(*order.door)))) : std::nullopt;
        order.to = order.to ? std::optional(place(*order.to)) : std::nullopt;
    }
    return result;
}

void paintTiles(Document& document, Int2 low, Int2 high, Tile tile)
{
    for (int y = low.y; y <= high.y; ++y) {
        paintStroke(document, {low.x, y}, {high.x, y}, tile);
    }
}

Int2 randomTile(Random& random, Int2 count)
{
    const int x = random.below(count.x);
    const int y = random.below(count.y);
    return {x, y};
}

void carveRooms(Document& document, Random& random, Int2 size)
{
    for (int count = 4 + random.below(10); count > 0; --count) {
        const bool isCorridor = random.chance(0.3);
        Int2 extent = randomTile(random, {8, 7});
        if (isCorridor) {
            const int thinAxis = random.below(2);
            extent = Int2(6 + random.below(8));
            extent[thinAxis] = random.below(2);
        }
        const Int2 low = 1 + randomTile(random, size - extent - 2);
        if (random.chance(0.8)) {
            paintTiles(document, low - 1, low + extent + 1, Tile::Wall);
        }
        paintTiles(document, low, low + extent, isCorridor ? Tile::Corridor : Tile::Floor);
    }
}

void hangDoors(Document& document, Random& random, Int2 size)
{
    const auto separates = [&](Int2 tile, Int2 across) {
        return tileIn(document, tile) == Tile::Wall && isGround(tileIn(document, tile + across)) &&
               isGround(tileIn(document, tile - across));
    };
    for (int tries = 0; tries < 300; ++tries) {
        const Int2 tile = randomTile(random, size);
        const Int2 across = tileSides[random.below(2)];
        const Int2 along(across.y, across.x);
        const auto isWall = [&](Int2 place) { return tileIn(document, place) == Tile::Wall; };
        if (separates(tile, across) && isWall(tile - along) && isWall(tile + along)) {
            const bool isWide = random.chance(0.3) && separates(tile + along, across) && isWall(tile + along + along);
            paintTiles(document, tile, isWide ? tile + along : tile, Tile::Door);
        }
    }
}

void furnish(Document& document, Random& random, Int2 size)
{
    for (int count = random.below(50); count > 0; --count) {
        const Int2 tile = randomTile(random, size);
        const bool isPillar = random.chance(0.2);
        if (tileIn(document, tile) == Tile::Floor) {
            paintTiles(document, tile, tile, isPillar ? Tile::Wall : Tile::Furniture);
        }
    }
}

/// In a block of open ground, so that the two can always change places.
bool placeSquad(Document& document, Random& random, Int2 size)
{
    for (int tries = 0; tries < 1000; ++tries) {
        const Int2 tile = randomTile(random, size);
        const auto isOpen = [&](Int2 offset) { return isGround(tileIn(document, tile + offset)); };
        if (isOpen({0, 0}) && isOpen({1, 0}) && isOpen({0, 1}) && isOpen({1, 1})) {
            placeActor(document, Role::Member, tile);
            placeActor(document, Role::Member, tile + 1);
            return true;
        }
    }
    return false;
}

} // namespace

Document sketch(std::vector<std::string> rows)
{
    Document document;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const char letter = rows[y][x];
            if (letter == '1' || letter == '2') {
                document.squad.insert(letter == '1' ? document.squad.begin() : document.squad.end(), {.at = {x, y}});
            } else if (letter == 'C') {
                document.civilians.push_back({.at = {x, y}});
            } else if (const auto index = std::string_view("SUI").find(letter); index != std::string_view::npos) {
                document.suspects.push_back({.at = {x, y}, .behaviour = static_cast<Behaviour>(index)});
            }
            rows[y][x] = tileFromLetter(letter) ? letter : '.';
        }
    }
    document.map = SharedList<std::string>(std::move(rows));
    document.orders = {Order()};
    return document;
}

Document turned(Document document, int quarterTurns, bool isMirrored)
{
    Int2 size(document.map[0].size(), document.map.size());
    if (isMirrored) {
        document = transformed(
            document, size, [&](Vec2 at) { return Vec2(size.x - 1 - at.x, at.y); },
            [](double degrees) { return 180 - degrees; });
    }
    for (int turn = 0; turn < quarterTurns; ++turn) {
        size = {size.y, size.x};
        document = transformed(
            document, size, [&](Vec2 at) { return Vec2(size.x - 1 - at.y, at.x); },
            [](double degrees) { return degrees + 90; });
    }
    return document;
}

Document randomBuilding(std::uint32_t seed, bool hasShooters)
{
    const Int2 size(24, 18);
    Random random(seed);
    Document document;
    do {
        document.map = SharedList<std::string>(std::vector(size.y, std::string(size.x, '#')));
        carveRooms(document, random, size);
        hangDoors(document, random, size);
        furnish(document, random, size);
    } while (!placeSquad(document, random, size));
    for (int tries = 0; tries < 20; ++tries) {
        const Role role = random.chance(0.6) ? Role::Suspect : Role::Civilian;
        if (placeActor(document, role, randomTile(random, size)) && role == Role::Suspect) {
            document.suspects.back().behaviour = static_cast<Behaviour>(2 - random.below(hasShooters ? 3 : 2));
        }
    }
    document.seed = seed;
    document.timeLimit = 1200;
    document.orders = {{.by = static_cast<Opening>(random.below(4))}};
    return document;
}

std::vector<Int2> reachableGround(const Document& document, Int2 start)
{
    std::vector<Int2> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Int2 side : tileSides) {
            Int2 tile = reached[next] + side;
            while (tileIn(document, tile) == Tile::Door) {
                tile += side;
            }
            if (isGround(tileIn(document, tile)) && std::ranges::find(reached, tile) == reached.end()) {
                reached.push_back(tile);
            }
        }
    }
    return reached;
}

Simulation finished(const Document& document)
{
    Simulation simulation(Value::of(document));
    simulation.finish();
    return simulation;
}

QStringList phasesOf(const Simulation& simulation, int member)
{
    QStringList phases;
    for (const Event& event : simulation.events()) {
        if (event.type == EventType::Phase && event.actor == member) {
            phases << event.detailChoice()->key;
        }
    }
    return phases;
}

QStringList findingCodes(const Simulation& simulation)
{
    QStringList codes;
    for (const Finding& finding : simulation.findings()) {
        codes << QString::fromStdString(finding.code);
    }
    return codes;
}

QString outcomeOf(const Simulation& simulation)
{
    return choiceOf(simulation.tally().outcome).key;
}

} // namespace playbench::cqb::test
