#pragma once

#include "core/base/assets.h"
#include "core/splat/document.h"
#include "core/splat/geometry/box_tree.h"

namespace playbench::splat {

/// Takes a model's corners to where a mesh puts them.
class Placing {
public:
    explicit Placing(const Mesh& mesh);
    [[nodiscard]] Vec3 operator()(Vec3 corner) const;

private:
    Vec3 m_at;
    Vec2 m_turn;
    double m_scale;
};

/// All of a document that its level depends on.
struct Scenery {
    std::optional<Vec3> room;
    std::vector<Box> boxes;
    std::vector<Sphere> spheres;
    std::vector<Mesh> meshes;
    std::vector<std::shared_ptr<const TriangleMesh>> models; ///< One for each mesh.
    int texelsPerMetre = 0;
    Charting charting;
    Scoring scoring = Scoring::All;
    SharedList<Model> carriedSources;
    std::vector<std::shared_ptr<const TriangleMesh>> carried; ///< One for each of the document's own models.

    /// Takes the carried models of `earlier`, rather than copies, if no edit has touched them since.
    [[nodiscard]] static Result<Scenery> of(const Document& document, const Assets& assets,
                                            const Scenery* earlier = nullptr);

    /// Objects are numbered in the order room, boxes, spheres, meshes. The room is 0 even if there is none.
    [[nodiscard]] int objectCount() const;
    [[nodiscard]] std::optional<std::size_t> meshOfObject(int object) const;
    [[nodiscard]] std::string pathOfObject(int object) const;
    /// Of the whole model as it is placed, hidden parts too.
    [[nodiscard]] Bounds3 boundsOfMesh(std::size_t mesh) const;

    bool operator==(const Scenery& other) const;
};

struct Triangle {
    std::array<Vec3, 3> corners;
    Vec3 normal{0};
    int object = 0;
    int source = 0;       ///< Its index among the triangles of its model.
    bool takesInk = true; ///< The underside of a box only closes it.
};

/// Past this point nothing knows a room from a model. Triangles without area are left out.
[[nodiscard]] Result<std::vector<Triangle>> makeTriangles(const Scenery& scenery);

} // namespace playbench::splat
