#pragma once

#include "core/cqb/document.h"
#include "core/formats/maps/tiled_map.h"

namespace playbench::cqb {

/// Reads the lists of a `MapSource`: which layers, classes and tile numbers stand for which tile.
class Legend {
public:
    explicit Legend(const MapSource& source);

    /// 0 is the empty cell.
    [[nodiscard]] std::optional<Tile> byNumber(std::uint32_t tile) const;
    /// By the first label that is listed, or failing that has a listed word. Letter case plays no part.
    [[nodiscard]] std::optional<Tile> byLabels(std::span<const std::string> labels) const;

private:
    struct Range {
        std::uint32_t first;
        std::uint32_t last;
        Tile tile;
    };

    std::vector<Range> m_ranges;
    std::map<std::string, Tile> m_names;
};

/// Moves a name or a tile number to the list of a kind of tile, or out of all lists.
void assignInLegend(MapSource& source, const std::string& entry, std::optional<Tile> tile);

/// In lower case, then each of its words.
[[nodiscard]] std::vector<std::string> spellingsOf(std::string_view label);

} // namespace playbench::cqb
