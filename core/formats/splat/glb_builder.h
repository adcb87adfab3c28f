#pragma once

#include "core/base/json_writer.h"
#include "core/formats/splat/model_file.h"

namespace tinygltf {
class Model;
} // namespace tinygltf

namespace playbench::splat {

struct GlbVertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    std::array<float, 4> tangent;
    std::array<std::array<float, 2>, 3> uvs;
};

/// Gathers a flat scene of named nodes, and writes it as one binary glTF file.
class GlbBuilder {
public:
    GlbBuilder();
    ~GlbBuilder();

    /// Gives its index. With a `roughnessMap`, a PNG, both textures are clamped and have no mipmaps.
    int addMaterial(const Material& material, const std::string& roughnessMap = {});
    void addNode(const std::string& name);
    /// To the latest node: three vertices a triangle. It has the first set of UVs only, unless it has an `inkPage`.
    void addTriangles(std::span<const GlbVertex> vertices, int material, std::optional<int> inkPage);

    [[nodiscard]] Status write(const Sink& sink) const;

private:
    int addView(const void* bytes, std::size_t size);
    int addTexture(const std::string& file, bool isClamped);

    std::unique_ptr<tinygltf::Model> m_model;
};

} // namespace playbench::splat
