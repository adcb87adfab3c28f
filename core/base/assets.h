#pragma once

#include "core/base/vector.h"

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace playbench {

/// Seen from the front, a triangle's corners run counter-clockwise.
struct TriangleMesh {
    std::vector<Vec3> corners;
    std::vector<std::array<int, 3>> triangles;
};

/// The files that a document names, by the name it gives them. The host loads them: the runtime reads no files.
struct Assets {
    std::map<std::string, std::shared_ptr<const TriangleMesh>, std::less<>> meshes;
};

} // namespace playbench
