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

/// The model standing on `foot`, and no larger than `largestSide`.
[[nodiscard]] Result<ImportedProp> importProp(const std::string& path, Vec3 foot, double largestSide);

} // namespace playbench::splat
