#pragma once

#include "core/base/assets.h"
#include "core/base/result.h"

namespace playbench::splat {

struct Material {
    std::string name;
    std::array<double, 4> colour{1, 1, 1, 1}; ///< Linear, with alpha.
    double metallic = 0;
    double roughness = 0.9;
    std::string texture; ///< The bytes of a PNG or JPEG file; empty if it has none.
};

/// A model's triangles, and what an export keeps of its looks.
struct ModelFile : TriangleMesh {
    /// A run of triangles, up to the next part's first.
    struct Part {
        int firstTriangle = 0;
        int node = 0;
        int material = 0;
    };

    std::vector<Vec2> uvs; ///< One for each corner, with v = 0 at the top of the texture.
    std::vector<Part> parts;
    std::vector<std::string> nodeNames;
    std::vector<Material> materials;
    std::vector<std::string> missingTextures;

    [[nodiscard]] const Part& partOf(int triangle) const;
};

/// Reads glTF, GLB, OBJ or FBX, with every node's transform applied.
[[nodiscard]] Result<ModelFile> readModelFile(const std::string& path);

} // namespace playbench::splat
