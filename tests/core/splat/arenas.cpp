#include "tests/core/splat/arenas.h"

#include "core/splat/splat_lab.h"
#include "tests/support/test.h"

namespace playbench::splat::test {
namespace {

using playbench::test::must;

void addTriangle(TriangleMesh& mesh, Vec3 a, Vec3 b, Vec3 c)
{
    const int first = static_cast<int>(mesh.corners.size());
    mesh.corners.insert(mesh.corners.end(), {a, b, c});
    mesh.triangles.push_back({first, first + 1, first + 2});
}

int ownerOf(const InkPage* page, int x, int y)
{
    int owner = -1;
    for (int team = 0; page != nullptr && team < teamCount; ++team) {
        if ((page->planes[team][y] >> x & 1U) != 0) {
            owner = owner == -1 ? team : -2;
        }
    }
    return owner;
}

} // namespace

Document plainRoom(std::initializer_list<Box> boxes)
{
    Document document;
    document.boxes = boxes;
    document.randomness = false;
    return document;
}

void addModel(Document& document, Assets& assets, TriangleMesh model, Vec3 at, double scale)
{
    const std::string name = "model" + std::to_string(assets.meshes.size());
    assets.meshes[name] = std::make_shared<TriangleMesh>(std::move(model));
    document.meshes.edit().push_back({name, at, scale});
}

void addRandomBombs(Document& document, int count, Random& random)
{
    for (int i = 0; i < count; ++i) {
        document.bombs.edit().push_back({.time = i * 0.01,
                                         .at = {random.between(0, 12), random.between(0, 2), random.between(0, 12)},
                                         .team = random.below(teamCount),
                                         .radius = random.between(0.2, 1.5)});
    }
}

Result<std::unique_ptr<Run>> start(const Document& document, const Assets& assets)
{
    const Value value = Value::of(document);
    return validate(value).and_then([&] { return lab().start(value, assets, nullptr); });
}

SplatRun finished(const Document& document, const Assets& assets)
{
    const auto run = must(start(document, assets));
    run->finish();
    return static_cast<const SplatRun&>(*run);
}

SplatRun withBomb(Document document, const Bomb& bomb, const Assets& assets)
{
    document.bombs.edit().push_back(bomb);
    return finished(document, assets);
}

Metrics metricsOf(const SplatRun& run)
{
    return run.metrics().as<Metrics>();
}

double inkedArea(const SplatRun& run)
{
    const auto areas = metricsOf(run).teamArea;
    return std::ranges::fold_left(areas, 0.0, std::plus());
}

int teamAt(const SplatRun& run, Vec3 point, const std::optional<Vec3>& facing)
{
    return run.ink().teamAt(run.level().spotOf(run.level().nearest(point, facing).value())).value_or(-1);
}

void forEachTexel(const SplatRun& run, const std::function<void(const Texel&)>& visit)
{
    for (const Chart& chart : run.level().charts()) {
        std::vector<Texel> texels;
        for (int y = 0; y < chart.texels.y; ++y) {
            for (int x = 0; x < chart.texels.x; ++x) {
                const int page = chart.pageAt(x / pageSize, y / pageSize);
                if ((run.level().pages().maskOf(page)[y % pageSize] >> (x % pageSize) & 1U) != 0) {
                    texels.push_back({chart.lift((Vec2(x, y) + 0.5 - chart.texelShift) / chart.texelScale),
                                      chart.normal, 0, ownerOf(run.ink().page(page), x % pageSize, y % pageSize)});
                }
            }
        }
        for (Texel& texel : texels) {
            texel.area = chart.area / static_cast<double>(texels.size());
            visit(texel);
        }
    }
}

void addQuad(TriangleMesh& mesh, Vec3 corner, Vec3 u, Vec3 v, int cells)
{
    const auto at = [&](double i, double j) { return corner + (u * (i / cells)) + (v * (j / cells)); };
    for (int i = 0; i < cells; ++i) {
        for (int j = 0; j < cells; ++j) {
            addTriangle(mesh, at(i, j), at(i + 1, j), at(i + 1, j + 1));
            addTriangle(mesh, at(i, j), at(i + 1, j + 1), at(i, j + 1));
        }
    }
}

TriangleMesh unitCube()
{
    TriangleMesh cube;
    const std::array<Vec3, 3> axes{Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1)};
    for (std::size_t i = 0; i < 3; ++i) {
        addQuad(cube, axes[i], axes[(i + 1) % 3], axes[(i + 2) % 3]);
        addQuad(cube, Vec3(0), axes[(i + 2) % 3], axes[(i + 1) % 3]);
    }
    return cube;
}

TriangleMesh openCylinder(double radius, double height, int sides)
{
    const auto rim = [&](int side) {
        const Vec2 flat = exact::directionDegrees(360.0 * (side % sides) / sides) * radius;
        return Vec3(flat.x, 0, -flat.y);
    };
    const Vec3 up(0, height, 0);
    TriangleMesh tube;
    for (int side = 0; side < sides; ++side) {
        addTriangle(tube, rim(side), rim(side + 1), rim(side + 1) + up);
        addTriangle(tube, rim(side), rim(side + 1) + up, rim(side) + up);
        addTriangle(tube, rim(side) + up, rim(side + 1) + up, up);
    }
    return tube;
}

} // namespace playbench::splat::test
