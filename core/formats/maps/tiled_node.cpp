#include "core/formats/maps/tiled_node.h"

#include "core/base/json_events.h"
#include "core/cqb/document.h"
#include "core/formats/files.h"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace playbench::tiled {
namespace {

/// Elements and their attributes.
constexpr std::size_t mostNodes = 1'000'000;
constexpr std::size_t mostCells = std::size_t{cqb::largestMapSide} * cqb::largestMapSide;

std::string tooManyNodes()
{
    return fmt::format("more parts than the limit of {}", mostNodes);
}

class XmlReader {
public:
    Status read(const pugi::xml_node& element, Node& node, int depth)
    {
        m_nodes += 1 + std::distance(element.attributes_begin(), element.attributes_end());
        if (depth > maxJsonNesting || m_nodes > mostNodes) {
            return fail(depth > maxJsonNesting
                            ? fmt::format("nested deeper than the limit of {} levels", maxJsonNesting)
                            : tooManyNodes());
        }
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            node.attributes[attribute.name()] = attribute.value();
        }
        const std::string_view tag = element.name();
        if (!element.text().empty()) {
            node.attributes[tag == "property" ? "value" : "data"] = element.text().get();
        }
        for (const pugi::xml_node& child : element.children()) {
            if (Status added = child.type() == pugi::node_element ? add(child, tag, node, depth + 1) : Status();
                !added) {
                return added;
            }
        }
        return {};
    }

private:
    Status add(const pugi::xml_node& child, std::string_view parentTag, Node& node, int depth)
    {
        const std::string tag = child.name();
        if (tag == "tile" && (parentTag == "data" || parentTag == "chunk")) {
            node.cells.push_back(child.attribute("gid").as_uint());
            return {};
        }
        if (tag == "polygon" || tag == "polyline") {
            return addPoints(tag, child.attribute("points").value(), node);
        }
        return read(child, tag == "data" || tag == "properties" ? node : node.children.emplace_back(Node{tag}), depth);
    }

    Status addPoints(const std::string& tag, std::string_view points, Node& node)
    {
        while (!points.empty() && ++m_nodes <= mostNodes) {
            const std::string_view point = points.substr(0, points.find(' '));
            if (const std::size_t comma = point.find(','); comma != std::string_view::npos) {
                node.children.push_back(
                    {tag, {{"x", std::string(point.substr(0, comma))}, {"y", std::string(point.substr(comma + 1))}}});
            }
            points.remove_prefix(std::min(point.size() + 1, points.size()));
        }
        return points.empty() ? Status() : fail(tooManyNodes());
    }

    std::size_t m_nodes = 0;
};

Result<Node> readXmlNode(std::string_view text)
{
    // The library builds its whole tree first. This leaves room for three full layers with an element for each tile.
    if (std::ranges::count(text, '<') + std::ranges::count(text, '=') > static_cast<std::ptrdiff_t>(7 * mostCells)) {
        return fail(tooManyNodes());
    }
    pugi::xml_document document;
    if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size()); !parsed) {
        const auto line = std::ranges::count(text.substr(0, static_cast<std::size_t>(parsed.offset)), '\n') + 1;
        return fail(
            Error{.cause = fmt::format("broken XML: {}", parsed.description()), .line = static_cast<int>(line)});
    }
    Node root{document.document_element().name()};
    return XmlReader().read(document.document_element(), root, 1).map([&] { return std::move(root); });
}

class JsonNodeReader {
public:
    Node root;
    std::string failure;

    bool take(const JsonEvent& event)
    {
        using Kind = JsonEvent::Kind;
        if (m_levels.empty() && event.kind != Kind::Object) {
            failure = "expected an object";
        } else if (event.kind == Kind::Key) {
            m_levels.back().key = event.text;
            countPart();
        } else if (event.kind == Kind::Object) {
            m_levels.push_back(
                {m_levels.empty() ? &root : &m_levels.back().node->children.emplace_back(Node{m_levels.back().key})});
            countPart();
        } else if (event.kind == Kind::List) {
            m_levels.push_back({m_levels.back().node, m_levels.back().key, true});
        } else if (event.kind == Kind::End) {
            if (!m_levels.back().isList) {
                takeXmlTag(*m_levels.back().node);
            }
            m_levels.pop_back();
        } else {
            takeScalar(event, m_levels.back());
        }
        return failure.empty();
    }

private:
    struct Level {
        Node* node;
        std::string key;
        bool isList = false;
    };

    void countPart()
    {
        if (++m_nodes > mostNodes) {
            failure = tooManyNodes();
        }
    }

    void takeScalar(const JsonEvent& event, const Level& level)
    {
        const bool isNumber = event.kind == JsonEvent::Kind::Number;
        if (level.isList && level.key == "data") {
            const bool isTile =
                isNumber && event.number >= 0 && event.number < 0x1p32 && event.number == std::floor(event.number);
            if (!isTile) {
                failure = "a layer's data holds something that is no tile number";
            } else if (level.node->cells.size() == mostCells) {
                failure =
                    fmt::format("a layer's data holds more tiles than the limit of {0} x {0}", cqb::largestMapSide);
            }
            level.node->cells.push_back(isTile ? static_cast<std::uint32_t>(event.number) : 0);
        } else if (event.kind == JsonEvent::Kind::Flag) {
            level.node->attributes[level.key] = event.number != 0 ? "true" : "false";
        } else if (!level.isList) {
            level.node->attributes[level.key] = isNumber ? fmt::format("{}", event.number) : std::string(event.text);
        }
    }

    static void takeXmlTag(Node& node)
    {
        static const std::map<std::string_view, std::string_view> tags{
            {"tilelayer", "layer"}, {"tilesets", "tileset"}, {"tiles", "tile"},
            {"objects", "object"},  {"chunks", "chunk"},     {"properties", "property"}};
        if (node.tag.empty() || node.tag == "layers") {
            node.tag = node.text("type");
            node.attributes.erase("type");
        }
        if (const auto found = tags.find(node.tag); found != tags.end()) {
            node.tag = found->second;
        }
        if (node.text("ellipse") == "true") {
            node.children.push_back({"ellipse"});
        }
    }

    std::vector<Level> m_levels;
    std::size_t m_nodes = 0;
};

Result<Node> readJsonNode(std::string_view text)
{
    JsonNodeReader reader;
    return scanJson(text, [&](const JsonEvent& event) { return reader.take(event); })
        .and_then([&](int line) -> Result<Node> {
            if (!reader.failure.empty()) {
                return fail(Error{.cause = reader.failure, .line = line});
            }
            return std::move(reader.root);
        });
}

} // namespace

std::string_view Node::text(std::string_view key) const
{
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string_view() : found->second;
}

double Node::number(std::string_view key, double missing) const
{
    const std::string_view digits = text(key);
    const char* end = digits.data() + digits.size();
    return digits.empty() || std::from_chars(digits.data(), end, missing).ptr == end ? missing : std::nan("");
}

const Node* Node::child(std::string_view childTag) const
{
    const auto found = std::ranges::find(children, childTag, &Node::tag);
    return found == children.end() ? nullptr : &*found;
}

std::size_t Node::bytes() const
{
    std::size_t sum = sizeof(Node) + tag.size() + (sizeof(std::uint32_t) * cells.size());
    for (const auto& [key, value] : attributes) {
        sum += (3 * sizeof(std::string)) + key.size() + value.size();
    }
    for (const Node& part : children) {
        sum += part.bytes();
    }
    return sum;
}

Result<Node> readNodeFile(const std::string& path)
{
    return inFile(path, readFile(path).and_then([](const std::string& text) {
        const std::size_t start = text.find_first_of("<{[");
        return start != std::string::npos && text[start] == '<' ? readXmlNode(text) : readJsonNode(text);
    }));
}

} // namespace playbench::tiled
