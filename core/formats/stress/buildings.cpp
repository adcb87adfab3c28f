#include "core/formats/stress/buildings.h"

#include "core/base/random.h"
#include "core/cqb/map_edits.h"

#include <fmt/core.h>

namespace playbench::cqb {
namespace {

class Builder {
public:
    Builder(std::uint32_t seed, const Document& settings) : m_random(seed, 1)
    {
        m_document.seed = seed;
        m_document.flashbangs = settings.flashbangs;
        m_document.doctrine = settings.doctrine;
        m_document.world = settings.world;
    }

    Document build(bool hasShooters)
    {
        const bool isPlanned = m_random.chance(0.5);
        m_size = Int2(18, 16) + anyTile({15, 9});
        do {
            m_document.map = SharedList<std::string>(std::vector(m_size.y, std::string(m_size.x, '#')));
            m_document.doors.clear();
            m_document.squad.clear();
            if (isPlanned) {
                divide(Int2(1), m_size - 2, 0);
            } else {
                throwRooms();
            }
            hangDoors();
            cutThickWalls();
            furnish();
        } while (!placeSquad());
        placePeople(hasShooters);
        m_document.title = fmt::format("Building {}", m_document.seed);
        m_document.timeLimit = longestRun;
        const auto by = static_cast<Opening>(m_random.below(4));
        m_document.orders = {{.by = by, .urgent = m_random.chance(0.15)}};
        return m_document;
    }

private:
    Int2 anyTile(Int2 count)
    {
        const int x = m_random.below(count.x);
        return {x, m_random.below(count.y)};
    }

    [[nodiscard]] Tile at(Int2 tile) const { return tileIn(m_document, tile); }

    void paint(Int2 low, Int2 high, Tile kind)
    {
        std::vector<std::string>& rows = m_document.map.edit();
        forEachTile(low, high, [&](Int2 tile) { rows[tile.y][tile.x] = static_cast<char>(kind); });
    }

    void throwRooms()
    {
        for (int count = 5 + m_random.below(12); count > 0; --count) {
            const bool isCorridor = m_random.chance(0.3);
            Int2 extent = anyTile({8, 7});
            if (isCorridor) {
                const int thinAxis = m_random.below(2);
                extent = Int2(6 + m_random.below(8));
                extent[thinAxis] = m_random.below(2);
            }
            const Int2 low = 1 + anyTile(m_size - extent - 2);
            if (m_random.chance(0.8)) {
                paint(low - 1, low + extent + 1, Tile::Wall);
            }
            paint(low, low + extent, isCorridor ? Tile::Corridor : Tile::Floor);
        }
    }

    /// Splits a block by a corridor or a wall, until what is left is the size of a room.
    void divide(Int2 low, Int2 high, int depth)
    {
        const Int2 extent = high - low + 1;
        const int axis = extent.x >= extent.y ? 0 : 1;
        const int corridorWidth = depth < 3 && extent[axis] > 10 && m_random.chance(0.75) ? 1 + m_random.below(3) : 0;
        if (corridorWidth == 0 && extent[axis] < 5 + m_random.below(7)) {
            makeRoom(low, high);
            return;
        }
        const int gap = corridorWidth > 0 ? corridorWidth + 2 : 1;
        Int2 firstEnd = high;
        firstEnd[axis] = low[axis] + 1 + m_random.below(extent[axis] - gap - 3);
        Int2 secondStart = low;
        secondStart[axis] = firstEnd[axis] + gap + 1;
        for (int lane = 0; lane < corridorWidth; ++lane) {
            Int2 from = low;
            Int2 to = high;
            from[axis] = to[axis] = firstEnd[axis] + 2 + lane;
            const Int2 along(axis, 1 - axis);
            from -= at(from - along - along) == Tile::Corridor ? along : Int2(0);
            to += at(to + along + along) == Tile::Corridor ? along : Int2(0);
            paint(from, to, Tile::Corridor);
        }
        divide(low, firstEnd, depth + 1);
        divide(secondStart, high, depth + 1);
    }

    /// With bites out of it.
    void makeRoom(Int2 low, Int2 high)
    {
        paint(low, high, Tile::Floor);
        for (int bites = m_random.below(3); bites > 0; --bites) {
            const Int2 corner = low + ((high - low) * anyTile({2, 2}));
            const Int2 inner = (corner + low + anyTile(high - low + 1)) / 2;
            paint(glm::min(corner, inner), glm::max(corner, inner), Tile::Wall);
        }
    }

    void hangDoors()
    {
        const auto separates = [&](Int2 tile, Int2 across) {
            return at(tile) == Tile::Wall && isGround(at(tile + across)) && isGround(at(tile - across));
        };
        for (int tries = m_size.x * m_size.y * 2 / 3; tries > 0; --tries) {
            const Int2 tile = anyTile(m_size);
            const int side = m_random.below(2);
            const Int2 across = tileSides[side];
            const Int2 along(across.y, across.x);
            if (!separates(tile, across) || at(tile - along) != Tile::Wall || at(tile + along) != Tile::Wall) {
                continue;
            }
            const bool isWide =
                m_random.chance(0.3) && separates(tile + along, across) && at(tile + along + along) == Tile::Wall;
            paint(tile, isWide ? tile + along : tile, Tile::Door);
            if (m_random.chance(0.3)) {
                const Int2 flips = anyTile({2, 2}) * 2;
                m_document.doors.push_back(
                    {tile, static_cast<Compass>(side + flips.x), static_cast<Compass>(1 - side + flips.y)});
            }
        }
    }

    void cutThickWalls()
    {
        for (int tries = m_size.x * m_size.y / 8; tries > 0; --tries) {
            const Int2 tile = anyTile(m_size);
            const Int2 across = tileSides[m_random.below(2)];
            const Int2 along(across.y, across.x);
            bool isSolid = isGround(at(tile - across)) && isGround(at(tile + across + across));
            forEachTile(tile - along, tile + across + along,
                        [&](Int2 part) { isSolid = isSolid && at(part) == Tile::Wall; });
            if (isSolid) {
                paint(tile, tile + across, Tile::Door);
            }
        }
    }

    void furnish()
    {
        const double density = m_random.chance(0.25) ? m_random.between(0.15, 0.35) : m_random.between(0, 0.12);
        forEachTile(Int2(0), m_size - 1, [&](Int2 tile) {
            if (isGround(at(tile)) && m_random.chance(at(tile) == Tile::Floor ? density : density / 8)) {
                paint(tile, tile, m_random.chance(0.15) ? Tile::Wall : Tile::Furniture);
            }
        });
    }

    /// Side by side, anywhere that has a door or a corridor.
    bool placeSquad()
    {
        for (int tries = 0; tries < 200; ++tries) {
            const Int2 tile = anyTile(m_size);
            const Int2 beside = tile + tileSides[m_random.below(4)];
            const auto isWayOn = [&](Int2 side) {
                return at(tile + side) == Tile::Door || at(tile + side) == Tile::Corridor;
            };
            if (isGround(at(tile)) && isGround(at(beside)) && std::ranges::any_of(tileSides, isWayOn)) {
                placeActor(m_document, Role::Member, tile);
                placeActor(m_document, Role::Member, beside);
                return true;
            }
        }
        return false;
    }

    void placePeople(bool hasShooters)
    {
        for (int tries = 0; tries < 20; ++tries) {
            const Role role = m_random.chance(0.6) ? Role::Suspect : Role::Civilian;
            if (placeActor(m_document, role, anyTile(m_size)) && role == Role::Suspect) {
                m_document.suspects.back().behaviour = static_cast<Behaviour>(2 - m_random.below(hasShooters ? 3 : 2));
            }
        }
    }

    Random m_random;
    Document m_document;
    Int2 m_size{};
};

} // namespace

Document generateBuilding(std::uint32_t seed, bool hasShooters, const Document& settings)
{
    return Builder(seed, settings).build(hasShooters);
}

} // namespace playbench::cqb
