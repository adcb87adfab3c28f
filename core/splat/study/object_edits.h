#pragma once

#include "core/splat/splat_run.h"

/// Picking, moving and resizing what a path such as `boxes.2` or `bombs.7` names.
namespace playbench::splat {

/// The latest bomb whose own ink is on top there, near its middle; or else the object. Empty for the room.
[[nodiscard]] std::string pathAt(const SplatRun& run, const SurfacePoint& point);

/// None if the path names no box, sphere, mesh or bomb. A mesh's bounds are those that it has in `level`.
[[nodiscard]] std::optional<Bounds3> boundsOf(const Document& document, const std::string& path, const Level& level);

/// The unit vectors along which it can be pulled larger.
[[nodiscard]] std::vector<Vec3> resizeDirectionsOf(const std::string& path);

[[nodiscard]] Document withMove(Document document, const std::string& path, Vec3 shift);
/// Lowers every hovering mesh of `level`, which is the document's, onto the surface below it.
[[nodiscard]] Document withMeshesSetDown(Document document, const Level& level);
/// Lowers one mesh, however high it is, or raises it if it is sunken. Nothing changes if it stands already, or has
/// nothing below it.
[[nodiscard]] Document withMeshSetDown(Document document, const Level& level, std::size_t mesh);
/// Pulls the side of its `bounds` that faces `direction` outwards. It never turns inside out.
[[nodiscard]] Document withResize(Document document, const std::string& path, const Bounds3& bounds, Vec3 direction,
                                  double distance);

} // namespace playbench::splat
