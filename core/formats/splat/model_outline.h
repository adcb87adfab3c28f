#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <map>
#include <vector>

/// The model library knows no limits, and follows nodes by recursion. A quick look at a file therefore comes first.
namespace playbench::splat {

/// What a file says of its own size. Damage is left for the library to report.
struct ModelOutline {
    using Id = std::int64_t;

    struct Mesh {
        double triangles = 0;
        double corners = 0;
    };
    struct Node {
        std::vector<Id> children;
        std::vector<Id> meshes;
    };

    std::map<Id, Mesh> meshes;
    std::map<Id, Node> nodes;
    Node scene;
    double unpackedBytes = 0;
};

/// Of `.gltf` and `.glb` alike.
[[nodiscard]] Result<ModelOutline> outlineOfGltf(std::string_view bytes);
/// Of text and binary alike.
[[nodiscard]] Result<ModelOutline> outlineOfFbx(std::string_view bytes);
[[nodiscard]] Result<ModelOutline> outlineOfObj(std::string_view text);

/// Counts a mesh or a node as often as it is used.
[[nodiscard]] Status checkModelLimits(const ModelOutline& outline);

[[nodiscard]] Status checkModelSize(ModelOutline::Mesh size);
[[nodiscard]] Status checkModelNodes(double count);
[[nodiscard]] Status checkModelNesting(std::size_t levels);

} // namespace playbench::splat
