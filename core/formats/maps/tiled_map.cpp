#include "core/formats/maps/tiled_map.h"

#include "core/base/exact_math.h"
#include "core/catalog/read_document.h"
#include "core/formats/files.h"
#include "core/formats/maps/tiled_node.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace playbench::tiled {
namespace {

constexpr std::uint32_t tileBits = 0x0fffffff;
constexpr double furthestCell = 1e7;

/// Tiled 1.9 calls it `class`, and the versions before and after it `type`.
std::string classOf(const Node& node)
{
    return std::string(node.text("class").empty() ? node.text("type") : node.text("class"));
}

std::uint32_t tileNumber(double number)
{
    return number >= 0 && number < 0x1p32 ? static_cast<std::uint32_t>(number) & tileBits : 0;
}

void addProperties(const Node& node, Properties& properties)
{
    for (const Node& child : node.children) {
        if (child.tag == "property") {
            properties[std::string(child.text("name"))] = child.text("value");
        }
    }
}

std::size_t bytesOf(const Labels& labels)
{
    std::size_t sum = 0;
    for (const std::string& label : labels) {
        sum += sizeof(std::string) + label.size();
    }
    return sum;
}

bool isInReach(Vec2 cells)
{
    return std::abs(cells.x) < furthestCell && std::abs(cells.y) < furthestCell;
}

struct Tileset {
    Vec2 anchor{0, 1}; ///< The point of a tile object that its position gives, as shares of its size.
    std::map<std::uint32_t, Labels> labels;
};

Tileset tilesetOf(const Node& node)
{
    Tileset tileset;
    if (const std::string_view way = node.text("objectalignment"); !way.empty() && way != "unspecified") {
        const auto share = [&](const char* low, const char* high) {
            const auto has = [&](const char* word) { return way.contains(word) ? 0.5 : 0; };
            return 0.5 - has(low) + has(high);
        };
        tileset.anchor = {share("left", "right"), share("top", "bottom")};
    }
    for (const Node& tile : node.children) {
        Labels labels{classOf(tile)};
        for (const Node& property : tile.children) {
            if (property.tag == "property" && property.text("value") == "true") {
                labels.emplace_back(property.text("name"));
            }
        }
        std::erase(labels, "");
        if (tile.tag == "tile" && !labels.empty()) {
            tileset.labels[tileNumber(tile.number("id"))] = std::move(labels);
        }
    }
    return tileset;
}

/// Before its rotation, in pixels from its position.
std::vector<Vec2> shapeOf(const Node& node, Vec2 anchor)
{
    constexpr int cornersOfAnEllipse = 32;
    const Vec2 size(node.number("width"), node.number("height"));
    std::vector<Vec2> points;
    for (const Node& child : node.children) {
        if (child.tag == "polygon" || child.tag == "polyline") {
            points.emplace_back(child.number("x"), child.number("y"));
        }
        for (int corner = 0; child.tag == "ellipse" && corner < cornersOfAnEllipse; ++corner) {
            points.push_back((exact::directionDegrees(360.0 * corner / cornersOfAnEllipse) + 1.0) * size / 2.0);
        }
    }
    if (!points.empty() || size == Vec2(0)) {
        return points.empty() ? std::vector{Vec2(0)} : points;
    }
    for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1)}) {
        points.push_back((corner - anchor) * size);
    }
    return points;
}

class MapReader {
public:
    MapReader(std::string path, int largestSide) : m_path(std::move(path)), m_largestSide(largestSide) {}

    Result<Map> read(const Node& root)
    {
        m_map.files = {m_path};
        if (const Status valid = readHead(root); !valid) {
            return fail(valid.error());
        }
        for (const Node& child : root.children) {
            if (const Status added = child.tag == "tileset" ? addTileset(child) : Status(); !added) {
                return fail(added.error());
            }
        }
        return addLayers(root, {}, Vec2(0)).map([&] { return std::move(m_map); });
    }

private:
    struct Linked {
        std::string path;
        Node root;
        std::size_t bytes = 0;
        Tileset tileset; ///< If it is one.
    };

    /// Packed layers, templates and tilesets all make a map larger than its file.
    Status growBy(std::size_t bytes) { return checkDocumentSize(m_bytes += bytes); }

    Status readHead(const Node& root)
    {
        if (root.tag != "map" && !(root.tag.empty() && root.has("orientation"))) {
            return fail(root.tag == "tileset" || root.tag == "template"
                            ? fmt::format("this is a Tiled {}, not a map", root.tag)
                            : "this is not a Tiled map");
        }
        if (root.has("orientation") && root.text("orientation") != "orthogonal") {
            return failAt("orientation", fmt::format("the map is {}; only an orthogonal map can become a floor plan",
                                                     root.text("orientation")));
        }
        m_cellSize = {root.number("tilewidth"), root.number("tileheight")};
        if (!isInReach(m_cellSize) || m_cellSize.x < 1 || m_cellSize.y < 1) {
            return failAt("tilewidth", "the width and the height of a tile must be at least 1");
        }
        m_map.isInfinite = root.text("infinite") == "1" || root.text("infinite") == "true";
        return m_map.isInfinite ? Status() : sizeOf(root).map([&](Int2 size) { m_map.size = size; });
    }

    [[nodiscard]] Result<Int2> sizeOf(const Node& node) const
    {
        const Vec2 size(node.number("width"), node.number("height"));
        if (size != glm::floor(size) || size.x < 1 || size.y < 1) {
            return fail("its width and height must be whole numbers from 1");
        }
        if (size.x > m_largestSide || size.y > m_largestSide) {
            return fail(fmt::format("{0} x {1} tiles are above the limit of {2} x {2}", size.x, size.y, m_largestSide));
        }
        return Int2(size);
    }

    /// Each file is read once, however many objects use it.
    Result<const Linked*> linked(const std::string& owner, std::string_view name, std::string_view tag)
    {
        const std::string path = fromPath((toPath(owner).parent_path() / toPath(name)).lexically_normal());
        if (!m_linked.contains(path)) {
            Result<Node> root = isPlainFile(path) ? readNodeFile(path) : fail(path + " is missing");
            if (!root) {
                return fail(fmt::format("cannot read the {} \"{}\": {}", tag, name, root.error().message()));
            }
            if (root->has("source") || (root->child("object") && root->child("object")->has("template"))) {
                return fail(fmt::format("the {0} \"{1}\" refers to a {0} in turn, which is past the limit of one link",
                                        tag, name));
            }
            const std::size_t bytes = root->bytes();
            Tileset tileset = tilesetOf(*root);
            m_linked[path] = {path, std::move(*root), bytes, std::move(tileset)};
            m_map.files.push_back(path);
            m_bytes += bytes;
        }
        const Linked& file = m_linked[path];
        if (file.root.tag != tag && !file.root.tag.empty()) {
            return fail(fmt::format("\"{}\" is no {}", name, tag));
        }
        return checkDocumentSize(m_bytes).map([&] { return &file; });
    }

    Result<const Tileset*> tilesetAt(const std::string& owner, const Node& node)
    {
        if (!node.has("source")) {
            return growBy(node.bytes()).map([&] { return &std::as_const(m_embedded.emplace_back(tilesetOf(node))); });
        }
        return linked(owner, node.text("source"), "tileset").map([](const Linked* file) { return &file->tileset; });
    }

    Status addTileset(const Node& node)
    {
        return tilesetAt(m_path, node).and_then([&](const Tileset* tileset) {
            const std::uint32_t first = tileNumber(node.number("firstgid", 1));
            for (const auto& [id, labels] : tileset->labels) {
                m_map.tileLabels[first + id] = labels;
                m_bytes += sizeof(Node) + bytesOf(labels);
            }
            m_tilesets[first] = tileset;
            return checkDocumentSize(m_bytes);
        });
    }

    Status addLayers(const Node& parent, const Labels& groups, Vec2 parentOffset)
    {
        for (const Node& node : parent.children) {
            if (node.tag != "layer" && node.tag != "objectgroup" && node.tag != "group") {
                continue;
            }
            Layer layer{std::string(node.text("name")), {std::string(node.text("name")), classOf(node)}};
            layer.labels.append_range(groups);
            std::erase(layer.labels, "");
            const Vec2 offset = parentOffset + (Vec2(node.number("offsetx"), node.number("offsety")) / m_cellSize);
            Status added = growBy(bytesOf(layer.labels)).and_then([&] {
                return node.tag == "group" ? addLayers(node, layer.labels, offset) : fill(layer, node, offset);
            });
            if (!added) {
                added.error().path =
                    added.error().path.empty() ? fmt::format("layer \"{}\"", layer.name) : added.error().path;
                return added;
            }
            if (node.tag != "group") {
                m_map.layers.push_back(std::move(layer));
            }
        }
        return {};
    }

    Status fill(Layer& layer, const Node& node, Vec2 offset)
    {
        if (node.tag == "layer" && !node.child("chunk") && (!m_map.isInfinite || !node.cells.empty())) {
            return addChunk(layer, node, node, offset);
        }
        for (const Node& child : node.children) {
            Status added = child.tag == "chunk" ? addChunk(layer, node, child, offset) : Status();
            added = child.tag == "object" ? addObject(layer, child, offset) : added;
            if (!added) {
                return added;
            }
        }
        return {};
    }

    Status addChunk(Layer& layer, const Node& node, const Node& part, Vec2 offset)
    {
        const Vec2 corner = glm::floor(Vec2(part.number("x"), part.number("y")) + offset + 0.5);
        const Result<Int2> size = isInReach(corner) ? sizeOf(part) : fail("its position is no number, or out of range");
        if (!size) {
            return fail(size.error());
        }
        return growBy(sizeof(std::uint32_t) * size->x * size->y)
            .and_then([&] { return decodeCells(node, part, size->x * size->y); })
            .map([&](std::vector<std::uint32_t> tiles) {
                for (std::uint32_t& tile : tiles) {
                    tile &= tileBits;
                }
                layer.chunks.push_back({Int2(corner), *size, std::move(tiles)});
            });
    }

    /// The template's object with the instance's own values on top. A template numbers tiles by its own tileset.
    Result<Node> withTemplate(const Node& instance, const Tileset*& ownTileset)
    {
        return linked(m_path, instance.text("template"), "template").and_then([&](const Linked* file) -> Result<Node> {
            m_bytes += file->bytes;
            Node node = file->root.child("object") ? *file->root.child("object") : Node();
            if (const Node* tileset = file->root.child("tileset"); tileset && !instance.has("gid")) {
                const Result<const Tileset*> read = tilesetAt(file->path, *tileset);
                if (!read) {
                    return fail(read.error());
                }
                ownTileset = *read;
                node.attributes["gid"] =
                    fmt::format("{}", tileNumber(node.number("gid")) + 1 - tileNumber(tileset->number("firstgid", 1)));
            }
            if (instance.child("polygon") || instance.child("polyline")) {
                std::erase_if(node.children, [](const Node& child) { return child.tag != "property"; });
            }
            node.attributes["class"] = classOf(instance).empty() ? classOf(node) : classOf(instance);
            for (const auto& [key, value] : instance.attributes) {
                node.attributes[key] = key == "class" ? node.attributes[key] : value;
            }
            node.children.append_range(instance.children);
            return node;
        });
    }

    Status addObject(Layer& layer, const Node& instance, Vec2 offset)
    {
        const Tileset* ownTileset = nullptr;
        const Result<Node> node = instance.has("template") ? withTemplate(instance, ownTileset) : instance;
        if (!node) {
            return fail(node.error());
        }
        const std::uint32_t tile = tileNumber(node->number("gid"));
        Object object{
            std::string(node->text("name")), {classOf(*node)}, ownTileset ? 0 : tile, {}, !node->child("polyline")};
        Vec2 anchor(0, tile > 0 ? 1 : 0);
        if (const auto after = m_tilesets.upper_bound(tile); ownTileset || after != m_tilesets.begin()) {
            const Tileset& tileset = ownTileset ? *ownTileset : *std::prev(after)->second;
            anchor = tileset.anchor;
            if (const auto found = tileset.labels.find(tile - (ownTileset ? 1 : std::prev(after)->first));
                found != tileset.labels.end()) {
                object.labels.append_range(found->second);
            }
        }
        std::erase(object.labels, "");
        addProperties(*node, object.properties);
        const double degrees = node->number("rotation");
        const Vec2 turn = std::abs(degrees) < 1e6 ? exact::directionDegrees(degrees) : Vec2(1, 0);
        const Vec2 position(node->number("x"), node->number("y"));
        for (const Vec2 point : shapeOf(*node, anchor)) {
            object.outline.push_back(((position + (turn * point.x) + (perpendicular(turn) * point.y)) / m_cellSize) +
                                     offset);
        }
        m_bytes +=
            sizeof(Object) + (sizeof(Vec2) * object.outline.size()) + bytesOf(object.labels) + bytesOf(layer.labels);
        if (!std::ranges::all_of(object.outline, isInReach)) {
            return fail(fmt::format("object {}: its position or size is no number, or out of range", node->text("id")));
        }
        layer.objects.push_back(std::move(object));
        return checkDocumentSize(m_bytes);
    }

    std::string m_path;
    int m_largestSide;
    Vec2 m_cellSize{};
    std::uintmax_t m_bytes = 0;
    std::deque<Tileset> m_embedded;
    std::map<std::uint32_t, const Tileset*> m_tilesets;
    std::map<std::string, Linked> m_linked;
    Map m_map;
};

} // namespace

Vec2 Object::centre() const
{
    Vec2 low = outline.front();
    Vec2 high = low;
    for (const Vec2 point : outline) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    return (low + high) / 2.0;
}

std::size_t Layer::tileCount() const
{
    std::size_t count = 0;
    for (const Chunk& chunk : chunks) {
        count += chunk.tiles.size() - std::ranges::count(chunk.tiles, 0U);
    }
    return count;
}

Result<Map> readMap(const std::string& path, int largestSide)
{
    return inFile(
        path, readNodeFile(path).and_then([&](const Node& root) { return MapReader(path, largestSide).read(root); }));
}

} // namespace playbench::tiled
