#pragma once

#include "core/base/result.h"
#include "core/base/vector.h"

#include <cstdint>
#include <map>
#include <vector>

/// What a floor plan needs of an orthogonal Tiled map. Lengths are in cells, and offsets have been applied.
namespace playbench::tiled {

using Properties = std::map<std::string, std::string, std::less<>>;
/// Names that say what something is, the most telling first.
using Labels = std::vector<std::string>;

struct Chunk {
    Int2 corner{};
    Int2 size{};
    std::vector<std::uint32_t> tiles; ///< Without flip flags; 0 is an empty cell.
};

struct Object {
    std::string name;
    Labels labels; ///< Its class, then those of its tile.
    std::uint32_t tile = 0;
    std::vector<Vec2> outline; ///< One point for a point.
    bool isClosed = true;
    Properties properties;

    [[nodiscard]] Vec2 centre() const;
};

struct Layer {
    std::string name;
    Labels labels; ///< Its name and class, then those of its groups.
    std::vector<Chunk> chunks;
    std::vector<Object> objects;

    [[nodiscard]] std::size_t tileCount() const;
};

struct Map {
    Int2 size{};
    bool isInfinite = false;
    std::vector<Layer> layers;
    /// By tile number: its class, and the names of its properties that are true.
    std::map<std::uint32_t, Labels> tileLabels;
    std::vector<std::string> files; ///< The map, and its tilesets and templates.
};

/// TMX or TMJ. No side of a layer may be longer than `largestSide`.
[[nodiscard]] Result<Map> readMap(const std::string& path, int largestSide);

} // namespace playbench::tiled
