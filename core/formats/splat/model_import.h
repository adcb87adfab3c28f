#pragma once

#include "core/formats/importers.h"
#include "core/splat/document.h"

namespace playbench::splat {

/// The model as a level, with no room around it.
[[nodiscard]] Result<Imported> importModel(const ImportRequest& request);

struct ImportedProp {
    Mesh mesh;
    std::vector<std::string> notes;
};

/// Where a prop of that half width and depth is to stand.
using FootChooser = std::function<Vec3(Vec2 halfSize)>;

/// The model no larger than `largestSide`.
[[nodiscard]] Result<ImportedProp> importProp(const std::string& path, const FootChooser& chooseFoot,
                                              double largestSide);

} // namespace playbench::splat
