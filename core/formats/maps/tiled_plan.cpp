#include "core/base/path.h"
#include "core/cqb/map_edits.h"
#include "core/formats/maps/plan_readers.h"
#include "core/formats/utf8.h"

#include <fmt/format.h>

namespace playbench::cqb {
namespace {

constexpr char emptyCell = ' ';
constexpr std::size_t mostItemsInANote = 8;
constexpr std::int64_t mostShapeSteps = 1 << 28;

std::string listInANote(std::span<const std::string> items)
{
    const auto shown = items.first(std::min(items.size(), mostItemsInANote));
    return fmt::format("{}{}", fmt::join(shown, ", "), shown.size() < items.size() ? ", …" : "");
}

/// Where several things share a cell, the later one here wins.
std::size_t rankOf(char letter)
{
    return std::string_view(" .,f#D").find(letter);
}

std::optional<Role> roleOf(std::span<const std::string> labels)
{
    static const std::map<std::string, Role> roles{
        {"member", Role::Member},     {"squad", Role::Member},       {"point", Role::Member},
        {"second", Role::Member},     {"player", Role::Member},      {"suspect", Role::Suspect},
        {"suspects", Role::Suspect},  {"enemy", Role::Suspect},      {"enemies", Role::Suspect},
        {"civilian", Role::Civilian}, {"civilians", Role::Civilian}, {"hostage", Role::Civilian},
        {"hostages", Role::Civilian}};
    for (const std::string& label : labels) {
        const std::vector<std::string> spellings = spellingsOf(label);
        if (const auto found = roles.find(spellings[std::min<std::size_t>(1, spellings.size() - 1)]);
            found != roles.end()) {
            return found->second;
        }
    }
    return std::nullopt;
}

/// The cells that hold a tile or the middle of an object; the map's own, unless it is infinite.
Result<std::pair<Int2, Int2>> extentOf(const tiled::Map& map)
{
    if (!map.isInfinite) {
        return std::pair(Int2(0), map.size);
    }
    Int2 low(std::numeric_limits<int>::max());
    Int2 high(std::numeric_limits<int>::min());
    const auto hold = [&](Int2 cell) {
        low = glm::min(low, cell);
        high = glm::max(high, cell);
    };
    for (const tiled::Layer& layer : map.layers) {
        for (const tiled::Chunk& chunk : layer.chunks) {
            forEachTile(Int2(0), chunk.size - 1, [&](Int2 cell) {
                if (chunk.tiles[(cell.y * chunk.size.x) + cell.x] != 0) {
                    hold(chunk.corner + cell);
                }
            });
        }
        for (const tiled::Object& object : layer.objects) {
            for (const Vec2 point : object.outline) {
                hold(Int2(glm::floor(glm::mix(point, object.centre(), 1e-6))));
            }
        }
    }
    const Int2 size = high.x < low.x ? Int2(0) : high - low + 1;
    if (size.x > largestMapSide || size.y > largestMapSide) {
        return fail(fmt::format("its contents span {0} x {1} tiles, which is above the limit of {2} x {2}", size.x,
                                size.y, largestMapSide));
    }
    return std::pair(size.x > 0 ? low : Int2(0), size);
}

class PlanPainter {
public:
    PlanPainter(const tiled::Map& map, const MapSource& source, Int2 origin, Int2 size, std::vector<std::string>& notes)
        : m_map(map),
          m_legend(source),
          m_origin(origin),
          m_size(size),
          m_rows(size.y, std::string(size.x, emptyCell)),
          m_notes(notes)
    {
        m_document.source = source;
        m_document.source->origin = origin;
    }

    Result<Document> paint()
    {
        for (const tiled::Layer& layer : m_map.layers) {
            paintTiles(layer);
            for (const tiled::Object& object : layer.objects) {
                addObject(layer, object);
            }
        }
        if (m_shapeSteps > mostShapeSteps) {
            return fail("its objects are too many and too large to turn into tiles");
        }
        fillEmptyCells();
        if (m_unknownObjects > 0) {
            m_notes.push_back(
                fmt::format("Objects left out, as they are no wall, door, furniture or person: {}.", m_unknownObjects));
        }
        if (m_surplusPeople > 0) {
            m_notes.push_back(fmt::format(
                "People left out, as they are off the map or past the limits of {} members and {} actors: {}.",
                largestSquad, mostActors, m_surplusPeople));
        }
        if (!m_renamings.empty()) {
            m_notes.push_back(fmt::format("People renamed, as another has their name: {}.", listInANote(m_renamings)));
        }
        m_document.map = SharedList<std::string>(std::move(m_rows));
        return std::move(m_document);
    }

private:
    [[nodiscard]] bool isOnMap(Int2 tile) const
    {
        return tile.x >= 0 && tile.y >= 0 && tile.x < m_size.x && tile.y < m_size.y;
    }

    void put(Int2 tile, Tile kind)
    {
        if (isOnMap(tile) && rankOf(static_cast<char>(kind)) > rankOf(m_rows[tile.y][tile.x])) {
            m_rows[tile.y][tile.x] = static_cast<char>(kind);
        }
    }

    [[nodiscard]] std::optional<Tile> ownKindOf(std::uint32_t tile) const
    {
        const auto labels = m_map.tileLabels.find(tile);
        const auto kind = m_legend.byNumber(tile);
        return kind || labels == m_map.tileLabels.end() ? kind : m_legend.byLabels(labels->second);
    }

    void paintTiles(const tiled::Layer& layer)
    {
        const Tile layersKind = m_legend.byLabels(layer.labels).value_or(Tile::Floor);
        std::map<std::uint32_t, Tile> kinds;
        for (const tiled::Chunk& chunk : layer.chunks) {
            forEachTile(Int2(0), chunk.size - 1, [&](Int2 cell) {
                if (const std::uint32_t tile = chunk.tiles[(cell.y * chunk.size.x) + cell.x]; tile != 0) {
                    const auto [kind, isNew] = kinds.try_emplace(tile);
                    kind->second = isNew ? ownKindOf(tile).value_or(layersKind) : kind->second;
                    put(chunk.corner + cell - m_origin, kind->second);
                }
            });
        }
    }

    /// The cells whose centres lie inside. Tells whether there were any.
    bool fillShape(std::span<const Vec2> outline, Tile kind)
    {
        bool hasFilled = false;
        const auto [top, bottom] = std::ranges::minmax(outline, {}, [](Vec2 point) { return point.y; });
        for (int row = std::max(0, static_cast<int>(top.y));
             row < m_size.y && row < bottom.y && m_shapeSteps <= mostShapeSteps; ++row) {
            std::vector<double> edges;
            for (std::size_t i = 0; i < outline.size(); ++i, ++m_shapeSteps) {
                const Vec2 a = outline[i];
                const Vec2 b = outline[(i + 1) % outline.size()];
                if ((a.y <= row + 0.5) != (b.y <= row + 0.5)) {
                    edges.push_back(glm::mix(a.x, b.x, (row + 0.5 - a.y) / (b.y - a.y)));
                }
            }
            std::ranges::sort(edges);
            for (std::size_t i = 1; i < edges.size(); i += 2) {
                for (int column = std::max(0, static_cast<int>(std::ceil(edges[i - 1] - 0.5)));
                     column < m_size.x && column + 0.5 < edges[i]; ++column, ++m_shapeSteps) {
                    put({column, row}, kind);
                    hasFilled = true;
                }
            }
        }
        return hasFilled;
    }

    void strokeShape(std::span<const Vec2> line, Tile kind)
    {
        for (std::size_t i = 0; i < line.size() && m_shapeSteps <= mostShapeSteps; ++i) {
            const Int2 from(glm::floor(line[i > 0 ? i - 1 : 0]));
            for (const Int2 tile : tilesOnLine(glm::clamp(from, -m_size, 2 * m_size),
                                               glm::clamp(Int2(glm::floor(line[i])), -m_size, 2 * m_size))) {
                put(tile, kind);
                ++m_shapeSteps;
            }
        }
    }

    void paintShape(const tiled::Object& object, Tile kind)
    {
        std::vector<Vec2> outline = object.outline;
        for (Vec2& point : outline) {
            point -= Vec2(m_origin);
        }
        if (!object.isClosed) {
            strokeShape(outline, kind);
        } else if (!fillShape(outline, kind)) {
            // Thinner than a cell, as doors often are: it takes the cells along its longer middle line.
            const Vec2 centre = object.centre() - Vec2(m_origin);
            const Vec2 half = glm::abs(outline.front() - centre);
            const Vec2 reach = glm::max(half - 0.25, 0.0) * (half.x > half.y ? Vec2(1, 0) : Vec2(0, 1));
            strokeShape(std::array{centre - reach, centre + reach}, kind);
        }
    }

    /// A property whose value does not fit keeps its default, with a note.
    template <typename Item> Item withProperties(Item item, const tiled::Object& object)
    {
        for (const auto& [name, text] : object.properties) {
            const std::string key = name == "behavior" ? "behaviour" : name;
            const Value before = Value::of(item);
            if (key == "id" || key == "at" || key.contains('.') || key.empty() || !findField(before, key)) {
                continue;
            }
            if (const Result<Value> after = withAssignments(before, std::array{Assignment{key, text}})) {
                item = after->template as<Item>();
            } else {
                m_notes.push_back(
                    fmt::format("Object \"{}\" keeps a default. {}.", object.name, after.error().message()));
            }
        }
        return item;
    }

    void addPerson(Role role, const tiled::Object& object)
    {
        const Vec2 centre = object.centre() - Vec2(m_origin);
        if (!isOnMap(Int2(glm::floor(centre))) || m_document.actorCount() == mostActors ||
            (role == Role::Member && std::ssize(m_document.squad) == largestSquad)) {
            ++m_surplusPeople;
            return;
        }
        const std::string given = validUtf8(object.name);
        bool isTaken = given.empty();
        for (int actor = 0; actor < m_document.actorCount(); ++actor) {
            isTaken = isTaken || m_document.nameOf(actor) == given;
        }
        const std::string name = isTaken ? unusedName(m_document, role) : given;
        if (isTaken && !given.empty()) {
            m_renamings.push_back(given + " → " + name);
        }
        const Vec2 place = glm::clamp(centre - 0.5, Vec2(0), Vec2(m_size - 1));
        if (role == Role::Member) {
            std::vector<SquadMember>& squad = m_document.squad;
            squad.insert(object.name == "point" ? squad.begin() : squad.end(),
                         withProperties(SquadMember{name, place}, object));
        } else if (role == Role::Suspect) {
            m_document.suspects.push_back(withProperties(Suspect{name, place}, object));
        } else {
            m_document.civilians.push_back(withProperties(Civilian{name, place}, object));
        }
    }

    void addObject(const tiled::Layer& layer, const tiled::Object& object)
    {
        const std::array name{object.name};
        for (const std::span<const std::string> labels :
             {std::span(object.labels), std::span<const std::string>(name), std::span(layer.labels)}) {
            const auto numbered = object.tile != 0 ? m_legend.byNumber(object.tile) : std::nullopt;
            if (const auto kind = numbered ? numbered : m_legend.byLabels(labels)) {
                paintShape(object, *kind);
                const Int2 tile = Int2(glm::floor(object.centre())) - m_origin;
                const bool isFitted = object.properties.contains("handle") || object.properties.contains("swing");
                if (kind == Tile::Door && isFitted && isOnMap(tile)) {
                    m_document.doors.push_back(withProperties(DoorFitting{tile}, object));
                }
                return;
            }
            if (const auto role = roleOf(labels)) {
                addPerson(*role, object);
                return;
            }
        }
        ++m_unknownObjects;
    }

    /// A map that paints its walls but not its floor leaves most cells empty.
    void fillEmptyCells()
    {
        const auto countOf = [&](char letter) {
            std::ptrdiff_t count = 0;
            for (const std::string& row : m_rows) {
                count += std::ranges::count(row, letter);
            }
            return count;
        };
        const bool hasWalls = countOf('#') > 0;
        const auto painted = countOf('.') + countOf(',');
        const Tile kind = m_legend.byNumber(0).value_or(
            (hasWalls && countOf(emptyCell) > painted) || painted == 0 ? Tile::Floor : Tile::Wall);
        if (countOf(emptyCell) > 0) {
            m_notes.push_back(fmt::format("Cells without a tile became {}.", isGround(kind) ? "floor" : "wall"));
        }
        if (!hasWalls) {
            m_notes.emplace_back("No layer, class or tile is listed as wall. Name them in source.walls, or under Map "
                                 "Source in the CQB menu.");
        }
        for (std::string& row : m_rows) {
            std::ranges::replace(row, emptyCell, static_cast<char>(kind));
        }
    }

    const tiled::Map& m_map;
    Legend m_legend;
    Int2 m_origin;
    Int2 m_size;
    std::vector<std::string> m_rows;
    std::vector<std::string>& m_notes;
    Document m_document;
    std::int64_t m_shapeSteps = 0;
    int m_unknownObjects = 0;
    int m_surplusPeople = 0;
    std::vector<std::string> m_renamings;
};

std::string layersNote(const tiled::Map& map, Int2 size)
{
    std::vector<std::string> layers;
    for (const tiled::Layer& layer : map.layers) {
        const std::size_t count = layer.chunks.empty() ? layer.objects.size() : layer.tileCount();
        layers.push_back(fmt::format("\"{}\" ({} {}{})", layer.name, count, layer.chunks.empty() ? "object" : "tile",
                                     count == 1 ? "" : "s"));
    }
    return fmt::format("Read {} x {} tiles from {}.", size.x, size.y,
                       layers.empty() ? "no layer" : listInANote(layers));
}

} // namespace

Result<Document> planFromTiled(const tiled::Map& map, const MapSource& source, std::vector<std::string>& notes)
{
    return extentOf(map).and_then([&](const std::pair<Int2, Int2>& extent) {
        notes.push_back(layersNote(map, extent.second));
        return PlanPainter(map, source, extent.first, extent.second, notes).paint();
    });
}

} // namespace playbench::cqb
