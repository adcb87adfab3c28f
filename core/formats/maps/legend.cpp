#include "core/formats/maps/legend.h"

#include "core/formats/utf8.h"

#include <charconv>

namespace playbench::cqb {
namespace {

constexpr std::array legendLists{std::pair(Tile::Floor, &MapSource::floors), std::pair(Tile::Door, &MapSource::doors),
                                 std::pair(Tile::Wall, &MapSource::walls),
                                 std::pair(Tile::Furniture, &MapSource::furniture),
                                 std::pair(Tile::Corridor, &MapSource::corridors)};

/// Trimmed, without the empty ones.
std::vector<std::string> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find_first_of(separators));
        if (const std::size_t first = part.find_first_not_of(' '); first != std::string_view::npos) {
            parts.emplace_back(part.substr(first, part.find_last_not_of(' ') + 1 - first));
        }
        text.remove_prefix(std::min(part.size() + 1, text.size()));
    }
    return parts;
}

/// As a list can hold it.
std::string legendName(std::string_view label)
{
    std::string name;
    for (const std::string& word : splitAt(label, ", ")) {
        name += (name.empty() ? "" : " ") + word;
    }
    return lowerCase(name);
}

} // namespace

std::vector<std::string> spellingsOf(std::string_view label)
{
    const std::string name = legendName(label);
    std::vector<std::string> spellings = splitAt(name, " _-./:()0123456789");
    spellings.insert(spellings.begin(), name);
    return spellings;
}

Legend::Legend(const MapSource& source)
{
    for (const auto& [tile, list] : legendLists) {
        for (const std::string& entry : splitAt(source.*list, ",")) {
            m_names.emplace(legendName(entry), tile);
            const char* end = entry.data() + entry.size();
            Range range{0, 0, tile};
            auto parsed = std::from_chars(entry.data(), end, range.first);
            range.last = range.first;
            if (parsed.ec == std::errc() && parsed.ptr != end && *parsed.ptr == '-') {
                parsed = std::from_chars(parsed.ptr + 1, end, range.last);
            }
            if (parsed.ec == std::errc() && parsed.ptr == end) {
                m_ranges.push_back(range);
            }
        }
    }
    std::ranges::stable_sort(m_ranges, {}, [](const Range& range) { return range.last - range.first; });
}

std::optional<Tile> Legend::byNumber(std::uint32_t tile) const
{
    const auto found =
        std::ranges::find_if(m_ranges, [&](const Range& range) { return tile >= range.first && tile <= range.last; });
    return found == m_ranges.end() ? std::nullopt : std::optional(found->tile);
}

std::optional<Tile> Legend::byLabels(std::span<const std::string> labels) const
{
    for (const std::string& label : labels) {
        const std::vector<std::string> spellings = spellingsOf(label);
        if (const auto whole = m_names.find(spellings.front()); whole != m_names.end()) {
            return whole->second;
        }
        // As where layers overlap, so that "Ground floor walls" are walls.
        for (const Tile tile : {Tile::Door, Tile::Wall, Tile::Furniture, Tile::Corridor, Tile::Floor}) {
            if (std::ranges::any_of(spellings, [&](const std::string& word) {
                    const auto found = m_names.find(word);
                    return found != m_names.end() && found->second == tile;
                })) {
                return tile;
            }
        }
    }
    return std::nullopt;
}

void assignInLegend(MapSource& source, const std::string& entry, std::optional<Tile> tile)
{
    const std::string name = legendName(entry);
    for (const auto& [kind, list] : legendLists) {
        std::vector<std::string> entries = splitAt(source.*list, ",");
        std::erase_if(entries, [&](const std::string& other) { return legendName(other) == name; });
        if (kind == tile) {
            entries.push_back(name);
        }
        (source.*list).clear();
        for (const std::string& kept : entries) {
            source.*list += ((source.*list).empty() ? "" : ", ") + kept;
        }
    }
}

} // namespace playbench::cqb
