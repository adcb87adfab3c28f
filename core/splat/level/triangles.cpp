#include "core/splat/level/triangles.h"

#include "core/base/exact_math.h"
#include "core/base/json_writer.h"
#include "core/base/path.h"

#include <algorithm>
#include <numbers>
#include <tuple>

namespace playbench::splat {
namespace {

class TriangleMaker {
public:
    explicit TriangleMaker(std::size_t count) { m_triangles.reserve(count); }

    void nextObject()
    {
        ++m_object;
        m_source = 0;
    }
    std::vector<Triangle> take() { return std::move(m_triangles); }

    void addRoom(Vec3 size)
    {
        addBoxFace({Vec3(0), size}, 1, false, Facing::In);
        for (const int axis : {0, 2}) {
            addBoxFace({Vec3(0), size}, axis, false, Facing::In);
            addBoxFace({Vec3(0), size}, axis, true, Facing::In);
        }
    }

    void addBox(const Box& box)
    {
        for (const int axis : {1, 0, 2}) {
            addBoxFace(box, axis, false, Facing::Out);
            addBoxFace(box, axis, true, Facing::Out);
        }
    }

    /// An icosahedron, divided and pushed out to the sphere.
    void addSphere(const Sphere& sphere)
    {
        constexpr double g = std::numbers::phi;
        const std::array<Vec3, 12> corners{{{-1, g, 0},
                                            {1, g, 0},
                                            {-1, -g, 0},
                                            {1, -g, 0},
                                            {0, -1, g},
                                            {0, 1, g},
                                            {0, -1, -g},
                                            {0, 1, -g},
                                            {g, 0, -1},
                                            {g, 0, 1},
                                            {-g, 0, -1},
                                            {-g, 0, 1}}};
        constexpr std::array<std::array<int, 3>, 20> faces{
            {{0, 11, 5},  {0, 5, 1},  {0, 1, 7},  {0, 7, 10}, {0, 10, 11}, {1, 5, 9}, {5, 11, 4},
             {11, 10, 2}, {10, 7, 6}, {7, 1, 8},  {3, 9, 4},  {3, 4, 2},   {3, 2, 6}, {3, 6, 8},
             {3, 8, 9},   {4, 9, 5},  {2, 4, 11}, {6, 2, 10}, {8, 6, 7},   {9, 8, 1}}};
        for (const auto& [a, b, c] : faces) {
            addSpherePatch(sphere, glm::normalize(corners[a]), glm::normalize(corners[b]), glm::normalize(corners[c]),
                           sphere.detail);
        }
    }

    Status addMesh(const Mesh& mesh, const TriangleMesh& model)
    {
        constexpr double farthestCorner = 1e6;
        const Placing placing(mesh);
        for (const auto& indices : model.triangles) {
            std::array<Vec3, 3> corners{};
            for (std::size_t i = 0; i < 3; ++i) {
                if (static_cast<std::size_t>(indices[i]) >= model.corners.size()) {
                    return fail("a triangle names a corner that the model does not have");
                }
                corners[i] = placing(model.corners[indices[i]]);
                if (!(glm::length(corners[i]) <= farthestCorner)) {
                    return fail("a corner is not within 1,000,000 m of the origin");
                }
            }
            add(corners);
        }
        return {};
    }

private:
    enum class Facing : std::uint8_t { In, Out };

    void add(const std::array<Vec3, 3>& corners, bool takesInk = true)
    {
        constexpr double smallestDoubleArea = 1e-14;
        const Vec3 across = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
        if (const double size = glm::length(across); size > smallestDoubleArea) {
            m_triangles.push_back({corners, across / size, m_object, m_source, takesInk});
        }
        ++m_source;
    }

    void addBoxFace(const Box& box, int axis, bool isHigh, Facing facing)
    {
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        if (isHigh != (facing == Facing::Out)) {
            std::swap(u, v);
        }
        std::array<Vec3, 4> quad{};
        for (std::size_t i = 0; i < quad.size(); ++i) {
            quad[i][axis] = (isHigh ? box.max : box.min)[axis];
            quad[i][u] = (i == 1 || i == 2 ? box.max : box.min)[u];
            quad[i][v] = (i >= 2 ? box.max : box.min)[v];
        }
        const bool isUnderside = axis == 1 && !isHigh && facing == Facing::Out;
        add({quad[0], quad[1], quad[2]}, !isUnderside);
        add({quad[0], quad[2], quad[3]}, !isUnderside);
    }

    void addSpherePatch(const Sphere& sphere, Vec3 a, Vec3 b, Vec3 c, int divisions)
    {
        if (divisions == 0) {
            add({sphere.at + (a * sphere.radius), sphere.at + (b * sphere.radius), sphere.at + (c * sphere.radius)});
            return;
        }
        const Vec3 ab = glm::normalize(a + b);
        const Vec3 bc = glm::normalize(b + c);
        const Vec3 ca = glm::normalize(c + a);
        addSpherePatch(sphere, a, ab, ca, divisions - 1);
        addSpherePatch(sphere, b, bc, ab, divisions - 1);
        addSpherePatch(sphere, c, ca, bc, divisions - 1);
        addSpherePatch(sphere, ab, bc, ca, divisions - 1);
    }

    std::vector<Triangle> m_triangles;
    int m_object = 0;
    int m_source = 0;
};

Result<std::size_t> countTriangles(const Scenery& scenery)
{
    std::uint64_t count = scenery.room ? 10 : 0;
    const auto add = [&count](std::uint64_t more) { return (count += more) <= mostTriangles; };
    const char* const cause = "the level has more than the limit of 2,000,000 triangles";
    if (!add(std::uint64_t{12} * scenery.boxes.size())) {
        return failAt("boxes", cause);
    }
    for (std::size_t i = 0; i < scenery.spheres.size(); ++i) {
        if (!add(std::uint64_t{20} << (2 * scenery.spheres[i].detail))) {
            return failAt(itemPath("spheres", i), cause);
        }
    }
    for (std::size_t i = 0; i < scenery.models.size(); ++i) {
        if (!add(scenery.models[i]->triangles.size())) {
            return failAt(itemPath("meshes", i), cause);
        }
    }
    return static_cast<std::size_t>(count);
}

std::vector<std::shared_ptr<const TriangleMesh>> trianglesOf(const SharedList<Model>& models)
{
    std::vector<std::shared_ptr<const TriangleMesh>> meshes;
    meshes.reserve(models.size());
    for (const Model& model : models) {
        meshes.push_back(std::make_shared<const TriangleMesh>(TriangleMesh{
            {model.corners.begin(), model.corners.end()}, {model.triangles.begin(), model.triangles.end()}}));
    }
    return meshes;
}

} // namespace

Placing::Placing(const Mesh& mesh) : m_at(mesh.at), m_turn(exact::directionDegrees(mesh.turn)), m_scale(mesh.scale) {}

Vec3 Placing::operator()(Vec3 corner) const
{
    const Vec3 turned((corner.x * m_turn.x) + (corner.z * m_turn.y), corner.y,
                      (corner.z * m_turn.x) - (corner.x * m_turn.y));
    return m_at + (turned * m_scale);
}

Result<Scenery> Scenery::of(const Document& document, const Assets& assets, const Scenery* earlier)
{
    Scenery scenery{.room = document.room,
                    .boxes = {document.boxes.begin(), document.boxes.end()},
                    .spheres = {document.spheres.begin(), document.spheres.end()},
                    .meshes = {document.meshes.begin(), document.meshes.end()},
                    .texelsPerMetre = document.texelsPerMetre,
                    .charting = document.charting,
                    .scoring = document.scoring,
                    .carriedSources = document.models};
    const bool areKept = earlier != nullptr && earlier->carriedSources.begin() == document.models.begin();
    scenery.carried = areKept ? earlier->carried : trianglesOf(document.models);
    for (const Mesh& mesh : document.meshes) {
        const std::string place = itemPath("meshes", scenery.models.size());
        if (mesh.model && (!mesh.file.empty() || *mesh.model >= std::ssize(scenery.carried))) {
            return failAt(joinPath(place, "model"), "must be an index into models, and cannot go with a file");
        }
        const auto loaded = assets.meshes.find(mesh.file);
        if (!mesh.model && (loaded == assets.meshes.end() || !loaded->second)) {
            return failAt(joinPath(place, "file"),
                          "the model " + toJsonString(mesh.file) + " is not loaded; a game needs the level export");
        }
        scenery.models.push_back(mesh.model ? scenery.carried[*mesh.model] : loaded->second);
    }
    return scenery;
}

Bounds3 Scenery::boundsOfMesh(std::size_t mesh) const
{
    const Placing placing(meshes[mesh]);
    Bounds3 bounds;
    for (const Vec3& corner : models[mesh]->corners) {
        bounds.add(placing(corner));
    }
    return bounds;
}

bool Scenery::operator==(const Scenery& other) const
{
    const auto settings = [](const Scenery& of) {
        return std::tie(of.room, of.boxes, of.spheres, of.meshes, of.texelsPerMetre, of.charting, of.scoring);
    };
    return settings(*this) == settings(other) &&
           std::ranges::equal(models, other.models, [](const auto& a, const auto& b) {
               return a == b || (a->corners == b->corners && a->triangles == b->triangles);
           });
}

int Scenery::objectCount() const
{
    return static_cast<int>(1 + boxes.size() + spheres.size() + meshes.size());
}

std::optional<std::size_t> Scenery::meshOfObject(int object) const
{
    const int mesh = object - (objectCount() - static_cast<int>(meshes.size()));
    return mesh < 0 ? std::nullopt : std::optional<std::size_t>(mesh);
}

std::string Scenery::pathOfObject(int object) const
{
    if (object == 0) {
        return "room";
    }
    const auto index = static_cast<std::size_t>(object - 1);
    if (index < boxes.size()) {
        return itemPath("boxes", index);
    }
    const std::size_t pastBoxes = index - boxes.size();
    return pastBoxes < spheres.size() ? itemPath("spheres", pastBoxes) : itemPath("meshes", pastBoxes - spheres.size());
}

Result<std::vector<Triangle>> makeTriangles(const Scenery& scenery)
{
    const Result<std::size_t> count = countTriangles(scenery);
    if (!count) {
        return fail(count.error());
    }
    TriangleMaker maker(*count);
    if (scenery.room) {
        maker.addRoom(*scenery.room);
    }
    for (const Box& box : scenery.boxes) {
        maker.nextObject();
        maker.addBox(box);
    }
    for (const Sphere& sphere : scenery.spheres) {
        maker.nextObject();
        maker.addSphere(sphere);
    }
    for (std::size_t i = 0; i < scenery.meshes.size(); ++i) {
        maker.nextObject();
        if (const Status added = maker.addMesh(scenery.meshes[i], *scenery.models[i]); !added) {
            return failAt(itemPath("meshes", i), added.error().cause);
        }
    }
    return maker.take();
}

} // namespace playbench::splat
