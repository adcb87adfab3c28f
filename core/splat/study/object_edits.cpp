#include "core/splat/study/object_edits.h"

#include "core/base/path.h"
#include "core/splat/footing.h"

namespace playbench::splat {
namespace {

double toFourDigits(double number)
{
    double unit = 1;
    while (number > 0 && number * unit < 1000) {
        unit *= 10;
    }
    return std::round(number * unit) / unit;
}

constexpr double smallestSide = 0.05;

/// A little into the surface, as a rounded foot would touch it at only one point.
constexpr double sinking = 0.001;

/// `gap` is from the surface up to the mesh's foot.
void stand(Document& document, std::size_t mesh, double gap)
{
    double& height = document.meshes.edit()[mesh].at.y;
    height = toThousandths(height - gap - sinking);
}

} // namespace

std::string pathAt(const SplatRun& run, const SurfacePoint& point)
{
    const auto team = run.ink().teamAt(run.level().spotOf(point));
    for (std::size_t step = run.stepsTaken(); step-- > 0;) {
        const Bomb& bomb = run.bombOfStep(step);
        if (team == bomb.team && glm::distance(run.recordOfStep(step).centre, point.position) < bomb.radius / 2) {
            return itemPath("bombs", run.schedule().bursts[step]);
        }
    }
    const int object = run.level().facets()[point.facet].object;
    return object == 0 ? std::string() : run.level().scenery().pathOfObject(object);
}

std::optional<Bounds3> boundsOf(const Document& document, const std::string& path, const Level& level)
{
    if (const auto box = itemIndex("boxes", path); box && *box < document.boxes.size()) {
        return Bounds3{document.boxes[*box].min, document.boxes[*box].max};
    }
    if (const auto sphere = itemIndex("spheres", path); sphere && *sphere < document.spheres.size()) {
        return Bounds3::around(document.spheres[*sphere].at, document.spheres[*sphere].radius);
    }
    if (const auto bomb = itemIndex("bombs", path); bomb && *bomb < document.bombs.size()) {
        return Bounds3::around(document.bombs[*bomb].at, document.bombs[*bomb].radius);
    }
    const auto mesh = itemIndex("meshes", path);
    const bool isBuilt = mesh && *mesh < std::min(document.meshes.size(), level.scenery().meshes.size());
    const Bounds3 bounds = isBuilt ? level.scenery().boundsOfMesh(*mesh) : Bounds3();
    return bounds.isEmpty() ? std::nullopt : std::optional(bounds);
}

std::vector<Vec3> resizeDirectionsOf(const std::string& path)
{
    if (itemIndex("boxes", path)) {
        return {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    }
    return {itemIndex("meshes", path) ? Vec3(0, 1, 0) : Vec3(-1, 0, 0)};
}

Document withMove(Document document, const std::string& path, Vec3 shift)
{
    const auto move = [shift](Vec3& point) { point = toThousandths(point + shift); };
    if (const auto box = itemIndex("boxes", path)) {
        move(document.boxes.edit()[*box].min);
        move(document.boxes.edit()[*box].max);
    } else if (const auto sphere = itemIndex("spheres", path)) {
        move(document.spheres.edit()[*sphere].at);
    } else if (const auto bomb = itemIndex("bombs", path)) {
        move(document.bombs.edit()[*bomb].at);
    } else if (const auto mesh = itemIndex("meshes", path)) {
        move(document.meshes.edit()[*mesh].at);
    }
    return document;
}

Document withMeshesSetDown(Document document, const Level& level)
{
    for (const Hovering& hovering : hoveringMeshes(level)) {
        stand(document, hovering.mesh, hovering.gap);
    }
    return document;
}

Document withMeshSetDown(Document document, const Level& level, std::size_t mesh)
{
    for (const Hovering& hovering : hoveringMeshes(level, level.bounds().size().y)) {
        if (hovering.mesh == mesh) {
            stand(document, mesh, hovering.gap);
            return document;
        }
    }
    if (const double depth = sunkenDepth(level, mesh); depth > 2 * sinking) {
        stand(document, mesh, -depth);
    }
    return document;
}

Document withResize(Document document, const std::string& path, const Bounds3& bounds, Vec3 direction, double distance)
{
    const double side = std::abs(glm::dot(bounds.size(), direction));
    const auto grow = [distance](double& radius) { radius = std::max(smallestSide, toThousandths(radius + distance)); };
    distance = std::max(distance, std::min(0.0, smallestSide - side));
    if (const auto index = itemIndex("boxes", path)) {
        Box& box = document.boxes.edit()[*index];
        Vec3& corner = direction.x + direction.y + direction.z > 0 ? box.max : box.min;
        corner = toThousandths(corner + (direction * distance));
    } else if (const auto sphere = itemIndex("spheres", path)) {
        grow(document.spheres.edit()[*sphere].radius);
    } else if (const auto bomb = itemIndex("bombs", path)) {
        grow(document.bombs.edit()[*bomb].radius);
    } else if (const auto meshIndex = itemIndex("meshes", path); meshIndex && side > 0) {
        // About the middle of its base, so that it goes on standing where it stood.
        Mesh& mesh = document.meshes.edit()[*meshIndex];
        const Vec3 foot(bounds.centre().x, bounds.low.y, bounds.centre().z);
        const double scale = toFourDigits(mesh.scale * (side + distance) / side);
        mesh.at = foot + ((mesh.at - foot) * (scale / mesh.scale));
        mesh.scale = scale;
    }
    return document;
}

} // namespace playbench::splat
