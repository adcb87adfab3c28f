#include "core/base/json_skim.h"
#include "core/formats/splat/model_outline.h"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <optional>

namespace playbench::splat {
namespace {

class GltfOutliner {
public:
    using Id = ModelOutline::Id;

    Status take(char mark, std::string_view text)
    {
        if (mark == '{' || mark == '[') {
            m_levels.push_back({m_path.size()});
            m_path += mark == '[' ? "[]" : "";
            return checkModelNesting(m_levels.size());
        }
        if (m_levels.empty()) {
            return {};
        }
        if (mark == ':') {
            m_path.resize(m_levels.back().pathLength);
            m_path.append(".").append(skimmedKey(text).substr(0, longestKey));
            return {};
        }
        text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
        if (Id number = 0; std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc()) {
            takeNumber(number);
        }
        ++m_levels.back().index;
        if (mark != ',') {
            m_path.resize(m_levels.back().pathLength);
            m_levels.pop_back();
        }
        return checkModelNodes(static_cast<double>(std::max({m_outline.nodes.size(), m_primitives.size(), m_links})));
    }

    ModelOutline finish()
    {
        constexpr Id triangleList = 4;
        for (const auto& [place, primitive] : m_primitives) {
            const double corners = m_counts[primitive.position];
            const double indices = primitive.indices ? m_counts[*primitive.indices] : corners;
            ModelOutline::Mesh& mesh = m_outline.meshes[place.first];
            mesh.corners += corners;
            mesh.triangles += primitive.mode > triangleList ? std::max(0.0, indices - 2) : indices / 3;
        }
        // An accessor may stand for zeros that no buffer holds.
        for (const auto& [accessor, count] : m_counts) {
            m_outline.unpackedBytes = std::max(m_outline.unpackedBytes, count);
        }
        m_outline.scene.children = std::move(m_scenes[m_scene]);
        return std::move(m_outline);
    }

private:
    static constexpr std::size_t longestKey = 16;

    struct Level {
        std::size_t pathLength = 0;
        Id index = 0;
    };
    struct Primitive {
        Id position = -1;
        std::optional<Id> indices;
        Id mode = 0;
    };

    void takeNumber(Id number)
    {
        const auto item = [&] { return m_levels[1].index; };
        const auto primitive = [&]() -> Primitive& { return m_primitives[{item(), m_levels[3].index}]; };
        // Keys with brackets in them could spell these paths at a lesser depth.
        const auto isAt = [&](std::size_t depth, std::string_view path) {
            return m_levels.size() == depth && m_path == path;
        };
        if (isAt(1, ".scene")) {
            m_scene = number;
        } else if (isAt(4, ".scenes[].nodes[]")) {
            m_scenes[item()].push_back(number);
            m_links = std::max(m_links, m_scenes[item()].size());
        } else if (isAt(4, ".nodes[].children[]")) {
            m_outline.nodes[item()].children.push_back(number);
            m_links = std::max(m_links, m_outline.nodes[item()].children.size());
        } else if (isAt(3, ".nodes[].mesh")) {
            m_outline.nodes[item()].meshes = {number};
        } else if (isAt(6, ".meshes[].primitives[].attributes.POSITION")) {
            primitive().position = number;
        } else if (isAt(5, ".meshes[].primitives[].indices")) {
            primitive().indices = number;
        } else if (isAt(5, ".meshes[].primitives[].mode")) {
            primitive().mode = number;
        } else if (isAt(3, ".accessors[].count")) {
            m_counts[item()] = static_cast<double>(std::max<Id>(0, number));
        } else if (isAt(3, ".buffers[].byteLength")) {
            m_outline.unpackedBytes += static_cast<double>(std::max<Id>(0, number));
        }
    }

    std::vector<Level> m_levels;
    std::string m_path;
    ModelOutline m_outline;
    std::size_t m_links = 0; ///< The longest list of nodes.
    Id m_scene = 0;
    std::map<Id, std::vector<Id>> m_scenes;
    std::map<std::pair<Id, Id>, Primitive> m_primitives;
    std::map<Id, double> m_counts;
};

std::string_view jsonOfGltf(std::string_view bytes)
{
    constexpr std::size_t lengthStart = 12;
    constexpr std::size_t jsonStart = 20;
    if (!bytes.starts_with("glTF") || bytes.size() < jsonStart) {
        return bytes;
    }
    std::uint32_t length = 0;
    std::memcpy(&length, bytes.data() + lengthStart, sizeof(length));
    return bytes.substr(jsonStart, length);
}

} // namespace

Result<ModelOutline> outlineOfGltf(std::string_view bytes)
{
    GltfOutliner outliner;
    Status fits;
    skimJson(jsonOfGltf(bytes), [&](char mark, std::string_view text) {
        fits = outliner.take(mark, text);
        return fits.has_value();
    });
    return fits.map([&] { return outliner.finish(); });
}

} // namespace playbench::splat
