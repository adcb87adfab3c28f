#include "core/formats/splat/model_store.h"
#include "core/splat/display/atlas.h"
#include "tests/bench/splat_scenes.h"

#include <QString>
#include <fmt/core.h>
#include <malloc.h>

namespace playbench::splat {
namespace {

/// Hills 100 m across, in 2 x cells x cells triangles.
Document hills(int cells)
{
    Model model;
    for (int index = 0; index < (cells + 1) * (cells + 1); ++index) {
        const Vec2 at = Vec2(Int2(index % (cells + 1), index / (cells + 1))) * (100.0 / cells);
        const double height = (2 * std::sin(at.x / 5) * std::cos(at.y / 7)) + (0.3 * std::sin((at.x + at.y) / 2));
        model.corners.edit().emplace_back(at.x, height, at.y);
        if (at.x > 0 && at.y > 0) {
            model.triangles.edit().push_back({index, index - cells - 1, index - cells - 2});
            model.triangles.edit().push_back({index, index - cells - 2, index - 1});
        }
    }
    Document document = openFloor();
    document.room.reset();
    document.models = {model};
    document.meshes = {{.model = 0}};
    return document;
}

void splatLevels()
{
    Document sphere = openFloor();
    sphere.room.reset();
    sphere.spheres = {{.at = {16, -5, 16}, .radius = 5, .detail = 7}};
    for (const double radius : {1.0, bombRadius}) {
        const std::vector<Bomb> bombs = scatteredBombs(radius);
        bench::compare(fmt::format("Splat: a whole burst of radius {} m on hills of 200,978 triangles", radius),
                       secondsPerWholeBurst(hills(317), bombs),
                       {{"On a flat floor", secondsPerWholeBurst(openFloor(), bombs)}}, 0.334);
        bench::report("Splat: the same on a 10 m ball of 327,680 triangles", secondsPerWholeBurst(sphere, bombs));
        Document boxes = openFloor();
        for (const Bomb& bomb : bombs) {
            boxes.boxes.edit().push_back({bomb.at + Vec3(0.5, 0, -0.75), bomb.at + Vec3(2, 1, 0.75)});
        }
        bench::report("Splat: the same among 32 boxes, each beside a bomb", secondsPerWholeBurst(boxes, bombs));
    }
}

/// Each bomb wraps round a good part of its model.
void splatProps()
{
    const std::string folder = qEnvironmentVariable("PLAYBENCH_SAMPLES").toStdString() + "/models/";
    for (const auto& [file, scale] :
         {std::pair("gazebo/gazebo.obj", 1.0), {"spot/spot.obj", 1.0}, {"khronos/Fox/Fox.gltf", 0.02}}) {
        const auto model = loadModel(folder + file);
        if (!model) {
            fmt::print("Splat on {}: skipped, as PLAYBENCH_SAMPLES does not hold it\n", file);
            continue;
        }
        Document document;
        document.room.reset();
        document.models = {{file, SharedList((*model)->corners), SharedList((*model)->triangles)}};
        document.meshes = {{.scale = scale, .model = 0}};
        const auto level = levelOf(document);
        std::vector<Bomb> bombs = scatteredBombs(1);
        Random random(1);
        for (Bomb& bomb : bombs) {
            bomb.at = middleOf(level->facets()[random.below(static_cast<int>(level->facets().size()))].corners);
        }
        bench::report(fmt::format("Splat: a whole burst of radius 1 m on {}", file),
                      secondsPerWholeBurst(document, bombs));
    }
}

void splatLevelBuilding()
{
    for (const int cells : {32, 100, 317}) {
        const Document document = hills(cells);
        bench::report(fmt::format("Splat: building a level of {} triangles, for each triangle", 2 * cells * cells),
                      bench::secondsPerCall([&] { bench::keep(levelOf(document)); }) / (2 * cells * cells));
    }
}

double megabytesInUse()
{
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd) / 1e6;
}

/// A frame is one new bomb, and shading what it changed.
void splatLongMatch()
{
    const double before = megabytesInUse();
    const Document document = openFloor(100);
    Ink ink(levelOf(document));
    Painter painter(ink.level());
    const Atlas atlas(ink.sharedLevel());
    std::vector<std::uint8_t> plate(atlas.plateBytes());
    Random random(1);
    const auto throwOne = [&](Ink& onto) {
        const double x = random.between(3, 97);
        painter.cover(document, {.at = {x, 0, random.between(3, 97)}}, random.next());
        painter.stencil().transferTo(onto, random.below(teamCount));
    };
    int thrown = 0;
    for (const int bombs : {1, 1000, 10'000}) {
        for (; thrown < bombs; ++thrown) {
            throwOne(ink);
        }
        double plates = 0;
        double frames = 0;
        const double seconds = bench::secondsPerCall([&] {
            Ink next = ink;
            throwOne(next);
            for (const Atlas::Change& change : atlas.changesFor(next.pagesChangedFrom(ink))) {
                atlas.shade(change, next, plate.data());
                ++plates;
            }
            ++frames;
        });
        bench::report(
            fmt::format("Splat: 100 x 100 m after {} bombs takes {:.1f} MB; a frame with a new bomb uploads {:.0f} KB",
                        bombs, megabytesInUse() - before, plates / frames * static_cast<double>(plate.size()) / 1000),
            seconds);
    }
}

} // namespace

PLAYBENCH_BENCHMARK(splatLevels);
PLAYBENCH_BENCHMARK(splatProps);
PLAYBENCH_BENCHMARK(splatLevelBuilding);
PLAYBENCH_BENCHMARK(splatLongMatch);

} // namespace playbench::splat
