#include "core/formats/splat/model_outline.h"
#include "core/splat/document.h"

#include <zlib.h>

#include <algorithm>
#include <charconv>

namespace playbench::splat {
namespace {

constexpr std::string_view polygonsRecord = "PolygonVertexIndex";

/// What the text and the binary form share: named records, whose whole numbers are ids.
class FbxOutliner {
public:
    using Id = ModelOutline::Id;

    ModelOutline outline;

    Status addRecord(std::string_view name, std::span<const Id> ids)
    {
        if (name == "Geometry" && !ids.empty()) {
            m_geometry = ids[0];
        } else if (name == "Model" && !ids.empty()) {
            outline.nodes.try_emplace(ids[0]);
        } else if (name == "C" && ids.size() >= 2) {
            m_links.emplace_back(ids[0], ids[1]);
        }
        return checkModelNodes(static_cast<double>(outline.nodes.size()));
    }

    /// A negative index is the last of its polygon.
    void addPolygons(double indices, double negatives)
    {
        outline.meshes[m_geometry] = {std::max(0.0, indices - (2 * negatives)), indices};
    }

    ModelOutline finish()
    {
        for (const auto& [child, parentId] : m_links) {
            if (parentId != 0 && !outline.nodes.contains(parentId)) {
                continue;
            }
            ModelOutline::Node& parent = parentId == 0 ? outline.scene : outline.nodes[parentId];
            if (outline.nodes.contains(child)) {
                parent.children.push_back(child);
            } else if (outline.meshes.contains(child)) {
                parent.meshes.push_back(child);
            }
        }
        return std::move(outline);
    }

private:
    Id m_geometry = 0;
    std::vector<std::pair<Id, Id>> m_links;
};

class BinaryFbxReader {
public:
    static constexpr std::string_view signature = "Kaydara FBX Binary";

    explicit BinaryFbxReader(std::string_view bytes) : m_bytes(bytes) {}

    Result<ModelOutline> read()
    {
        constexpr std::size_t versionStart = 23;
        constexpr std::uint64_t firstWideVersion = 7500;
        take(versionStart);
        m_offsetSize = number(4) >= firstWideVersion ? 8 : 4;
        return readRecords(m_bytes.size(), 1).map([&] { return m_outliner.finish(); });
    }

private:
    std::string_view take(std::uint64_t count)
    {
        const std::string_view taken = m_bytes.substr(m_at, count);
        m_at += taken.size();
        return taken;
    }

    std::uint64_t number(std::size_t size)
    {
        std::uint64_t value = 0;
        take(size).copy(reinterpret_cast<char*>(&value), size);
        return value;
    }

    Status readRecords(std::uint64_t listEnd, std::size_t depth)
    {
        while (m_at < listEnd) {
            const std::uint64_t end = number(m_offsetSize);
            const std::uint64_t valueCount = number(m_offsetSize);
            take(m_offsetSize);
            const std::string_view name = take(number(1));
            if (end < m_at || end > listEnd) {
                break;
            }
            std::vector<ModelOutline::Id> ids;
            for (std::uint64_t value = 0; value < valueCount && m_at < end; ++value) {
                readValue(name, ids);
            }
            Status fits =
                checkModelNesting(depth).and_then([&] { return m_outliner.addRecord(name, ids); }).and_then([&] {
                    return readRecords(end, depth + 1);
                });
            if (!fits) {
                return fits;
            }
            m_at = end;
        }
        return {};
    }

    void readValue(std::string_view name, std::vector<ModelOutline::Id>& ids)
    {
        const auto type = static_cast<char>(number(1));
        const auto isOneOf = [&](std::string_view types) { return types.contains(type); };
        const std::size_t size = isOneOf("DdLl") ? 8 : (isOneOf("FfIi") ? 4 : 1);
        if (isOneOf("SR")) {
            take(number(4));
        } else if (isOneOf("bcdfil")) {
            const std::uint64_t count = number(4);
            const bool isPacked = number(4) != 0;
            const std::string_view data = take(number(4));
            m_outliner.outline.unpackedBytes += static_cast<double>(count * size);
            if (name == polygonsRecord) {
                m_outliner.addPolygons(static_cast<double>(count), polygonsIn(data, count, isPacked));
            }
        } else if (const std::uint64_t value = number(type == 'Y' ? 2 : size); type == 'L' && ids.size() < 2) {
            ids.push_back(static_cast<ModelOutline::Id>(value));
        }
    }

    double polygonsIn(std::string_view data, std::uint64_t count, bool isPacked)
    {
        m_indices += count;
        // Past this many indices the model is refused whatever they are.
        if (m_indices > 3 * mostTriangles) {
            return static_cast<double>(count) / 3;
        }
        std::vector<std::int32_t> indices(count + 1);
        uLongf size = 4 * count;
        if (isPacked) {
            uncompress(reinterpret_cast<Bytef*>(indices.data()), &size, reinterpret_cast<const Bytef*>(data.data()),
                       data.size());
        } else {
            data.copy(reinterpret_cast<char*>(indices.data()), size);
        }
        return static_cast<double>(std::ranges::count_if(indices, [](std::int32_t index) { return index < 0; }));
    }

    std::string_view m_bytes;
    std::size_t m_at = 0;
    std::size_t m_offsetSize = 4;
    std::uint64_t m_indices = 0;
    FbxOutliner m_outliner;
};

/// The whole numbers among the first values of a line.
std::vector<ModelOutline::Id> fbxIdsIn(std::string_view line)
{
    std::vector<ModelOutline::Id> ids;
    for (int value = 0; value < 3; ++value) {
        line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t")));
        if (ModelOutline::Id id = 0; std::from_chars(line.data(), line.data() + line.size(), id).ec == std::errc()) {
            ids.push_back(id);
        }
        line.remove_prefix(std::min(line.size(), line.substr(0, line.find(',')).size() + 1));
    }
    return ids;
}

Result<ModelOutline> outlineOfTextFbx(std::string_view text)
{
    constexpr std::size_t longestHead = 80;
    FbxOutliner outliner;
    Status fits;
    std::size_t depth = 0;
    for (std::size_t at = 0; at < text.size() && fits; ++at) {
        const char letter = text[at];
        if (letter == '"' || letter == ';') {
            at = std::min(text.size(), text.find(letter == '"' ? '"' : '\n', at + 1));
        } else if (letter == '{') {
            fits = checkModelNesting(++depth);
        } else if (letter == '}') {
            depth -= depth > 0 ? 1 : 0;
        } else if (letter == ':') {
            const std::string_view before = text.substr(at - std::min(at, longestHead), std::min(at, longestHead));
            const std::string_view name = before.substr(before.find_last_of(" \t\r\n{}") + 1);
            fits = outliner.addRecord(name, fbxIdsIn(text.substr(at + 1, longestHead)));
            if (name == polygonsRecord) {
                const std::string_view list = text.substr(at, text.find('}', at) - at);
                outliner.addPolygons(static_cast<double>(std::ranges::count(list, ',') + 1),
                                     static_cast<double>(std::ranges::count(list, '-')));
                at += list.size();
            }
        }
    }
    return fits.map([&] { return outliner.finish(); });
}

} // namespace

Result<ModelOutline> outlineOfFbx(std::string_view bytes)
{
    return bytes.starts_with(BinaryFbxReader::signature) ? BinaryFbxReader(bytes).read() : outlineOfTextFbx(bytes);
}

} // namespace playbench::splat
