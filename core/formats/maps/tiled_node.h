#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <map>
#include <vector>

namespace playbench::tiled {

/// A part of a map, a tileset or a template, in one shape whether the file was XML or JSON. Tags are those of the XML.
/// A layer holds its own `data`, an owner its own `property` children, and a polygon is one child for each point.
struct Node {
    std::string tag;
    std::map<std::string, std::string, std::less<>> attributes;
    std::vector<Node> children;
    std::vector<std::uint32_t> cells; ///< Tile data that was written out as numbers.

    [[nodiscard]] bool has(std::string_view key) const { return attributes.contains(key); }
    [[nodiscard]] std::string_view text(std::string_view key) const;
    /// Not a number, if the text is none.
    [[nodiscard]] double number(std::string_view key, double missing = 0) const;
    [[nodiscard]] const Node* child(std::string_view childTag) const;
    /// About how much memory a copy takes.
    [[nodiscard]] std::size_t bytes() const;
};

[[nodiscard]] Result<Node> readNodeFile(const std::string& path);

/// The `count` tile numbers of a layer or a chunk, in the layer's encoding, with their flip flags.
[[nodiscard]] Result<std::vector<std::uint32_t>> decodeCells(const Node& layer, const Node& part, std::size_t count);

} // namespace playbench::tiled
