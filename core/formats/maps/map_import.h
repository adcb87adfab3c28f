#pragma once

#include "core/cqb/document.h"
#include "core/formats/importers.h"

namespace playbench::cqb {

/// A Tiled map or a Moving AI grid. One without a squad gets one, and each gets the order to clear the building.
[[nodiscard]] Result<Imported> importMap(const ImportRequest& request);

/// Whether a `.json` file is meant as a Tiled map, even one that cannot be used.
[[nodiscard]] bool isTiledJson(const std::string& path);

/// The document with its map read from its `source` again. Its orders keep their places among the tiles, and so do
/// the people whom the file has not changed.
[[nodiscard]] Result<Document> withFreshMap(Document document);
/// Since it was last read. False if it cannot be read.
[[nodiscard]] bool hasFileChanged(const MapSource& source);

/// Something in a Tiled map that can be said to be wall, door and so on.
struct SourcePart {
    enum class Kind : std::uint8_t { Layer, Class, Tile };

    Kind kind = Kind::Layer;
    std::string entry; ///< As a list of the source would hold it.
    std::size_t uses = 0;
    std::optional<Tile> meaning; ///< None if it is not listed.
};

struct SourceSurvey {
    std::vector<SourcePart> parts;
    std::vector<std::string> files; ///< All that the map is read from.
};

[[nodiscard]] Result<SourceSurvey> surveySource(const MapSource& source);

} // namespace playbench::cqb
