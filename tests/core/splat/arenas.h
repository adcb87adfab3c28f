#pragma once

#include "core/base/exact_math.h"
#include "core/base/random.h"
#include "core/splat/splat_run.h"

namespace playbench::splat::test {

using exact::pi;

/// The default room, with randomness off.
[[nodiscard]] Document plainRoom(std::initializer_list<Box> boxes = {});
/// Adds the model to `assets` and a mesh for it to the document.
void addModel(Document& document, Assets& assets, TriangleMesh model, Vec3 at = Vec3(0), double scale = 1);
void addRandomBombs(Document& document, int count, Random& random);

[[nodiscard]] Result<std::unique_ptr<Run>> start(const Document& document, const Assets& assets = {});
[[nodiscard]] SplatRun finished(const Document& document, const Assets& assets = {});
[[nodiscard]] SplatRun withBomb(Document document, const Bomb& bomb, const Assets& assets = {});

[[nodiscard]] Metrics metricsOf(const SplatRun& run);
[[nodiscard]] double inkedArea(const SplatRun& run);
/// -1 for bare surface.
[[nodiscard]] int teamAt(const SplatRun& run, Vec3 point, const std::optional<Vec3>& facing = {});

struct Texel {
    Vec3 position;
    Vec3 normal;
    double area;
    int team; ///< -1 if bare, and -2 if several teams claim it.
};

/// Reads every paintable texel, one bit at a time.
void forEachTexel(const SplatRun& run, const std::function<void(const Texel&)>& visit);

/// A parallelogram in `cells` x `cells` pairs of triangles, facing the way of cross(u, v).
void addQuad(TriangleMesh& mesh, Vec3 corner, Vec3 u, Vec3 v, int cells = 1);
/// A closed unit cube whose faces share no corner indices.
[[nodiscard]] TriangleMesh unitCube();
/// An upright tube on y = 0 with a lid and no bottom.
[[nodiscard]] TriangleMesh openCylinder(double radius, double height, int sides);

} // namespace playbench::splat::test
