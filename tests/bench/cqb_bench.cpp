#include "core/base/recording.h"
#include "core/cqb/region_edits.h"
#include "core/cqb/space/field_of_view.h"
#include "core/formats/debugger/history.h"
#include "core/formats/importers.h"
#include "tests/bench/bench.h"
#include "tests/support/documents.h"
#include "tests/support/grids.h"

#include <fmt/core.h>
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <malloc.h>

#include <chrono>
#include <numbers>

namespace playbench::cqb {
namespace {

using TcodMap = std::shared_ptr<TCOD_Map>;

struct Grid {
    std::string name;
    Terrain terrain;
    std::vector<test::GridTask> tasks;
};

TcodMap tcodMapOf(const Terrain& terrain)
{
    const Int2 size = terrain.plan().size();
    TcodMap map(TCOD_map_new(size.x, size.y), TCOD_map_delete);
    forEachTile(Int2(0), size - 1, [&](Int2 tile) {
        TCOD_map_set_properties(map.get(), tile.x, tile.y, !terrain.blocksSight(tile), terrain.isWalkable(tile));
    });
    return map;
}

/// One of the Moving AI maps, with at most so many of its tasks, taken evenly. Nothing without PLAYBENCH_SAMPLES.
std::optional<Grid> sampleGrid(const std::string& name, const std::string& taskFile, std::size_t mostTasks)
{
    const std::string folder = qEnvironmentVariable("PLAYBENCH_SAMPLES").toStdString() + "/grids/";
    const auto imported = importFile({folder + name + ".map"});
    if (!imported) {
        fmt::print("CQB on {}: skipped, as PLAYBENCH_SAMPLES does not hold it\n", name);
        return std::nullopt;
    }
    Grid grid{name, Terrain(std::make_shared<FloorPlan>(imported->document.as<Document>().mapRows()))};
    const auto all = test::readGridTasks(QString::fromStdString(folder + taskFile));
    for (std::size_t i = 0; i < all.size(); i += 1 + ((all.size() - 1) / mostTasks)) {
        grid.tasks.push_back(all[i]);
    }
    return grid;
}

std::optional<Grid> roomsGrid()
{
    return sampleGrid("room-64-64-8", "room-64-64-8-even-1.scen", 1000);
}

/// libtcod's A*, made to cut no corner.
double oneTcodPath(const Grid& grid)
{
    const TcodMap map = tcodMapOf(grid.terrain);
    const auto cost = [](int fromX, int fromY, int toX, int toY, void* data) {
        const auto isOpen = [&](int x, int y) { return TCOD_map_is_walkable(static_cast<TCOD_Map*>(data), x, y); };
        return isOpen(toX, toY) && (fromX == toX || fromY == toY || (isOpen(fromX, toY) && isOpen(toX, fromY))) ? 1.0F
                                                                                                                : 0.0F;
    };
    const Int2 size = grid.terrain.plan().size();
    const std::shared_ptr<TCOD_Path> path(
        TCOD_path_new_using_function(size.x, size.y, cost, map.get(), std::numbers::sqrt2_v<float>), TCOD_path_delete);
    return bench::secondsPerCall([&] {
               for (const auto& [from, to, length] : grid.tasks) {
                   bench::keep(TCOD_path_compute(path.get(), from.x, from.y, to.x, to.y));
               }
           }) /
           static_cast<double>(grid.tasks.size());
}

void comparePathsAndSight(const Grid& grid)
{
    const auto forEachTask = [&](const auto& work) {
        return bench::secondsPerCall([&] { std::ranges::for_each(grid.tasks, work); }) /
               static_cast<double>(grid.tasks.size());
    };
    TileSearch search;
    bench::compare(fmt::format("CQB path, mean of {} on {}", grid.tasks.size(), grid.name),
                   forEachTask([&](const test::GridTask& task) {
                       bench::keep(search.shortestPath(grid.terrain, task.from, task.to));
                   }),
                   {{"libtcod A*", oneTcodPath(grid)}}, 5);
    const TcodMap map = tcodMapOf(grid.terrain);
    std::vector<Int2> seen;
    bench::compare(
        fmt::format("CQB field of view on {}", grid.name),
        forEachTask([&](const test::GridTask& task) { findFieldOfView(grid.terrain, task.from, seen); }),
        {{"libtcod symmetric", forEachTask([&](const test::GridTask& task) {
              bench::keep(TCOD_map_compute_fov(map.get(), task.from.x, task.from.y, 0, true, FOV_SYMMETRIC_SHADOWCAST));
          })}},
        2);
}

void cqbGrids()
{
    for (const auto& grid : {sampleGrid("room-32-32-4", "room-32-32-4-even-1.scen", 1000), roomsGrid(),
                             sampleGrid("8room_000", "8room_000.map.scen", 40)}) {
        if (grid) {
            comparePathsAndSight(*grid);
        }
    }
}

/// Ten warehouses in a row, each with its people, joined by doors at the ends of the main corridor.
Value tenWarehouses(double timeLimit)
{
    constexpr int corridorRow = 8;
    const Document one = test::example("cqb/warehouse").as<Document>();
    const Int2 size = mapSize(one);
    Document document = one;
    for (int copy = 1; copy < 10; ++copy) {
        pasteRegion(document, copyRegion(one, {Int2(0), size - 1}), {copy * size.x, 0});
        paintStroke(document, {copy * size.x, corridorRow}, {copy * size.x, corridorRow}, Tile::Door);
    }
    document.world.squadHealth = 100;
    document.timeLimit = timeLimit;
    return Value::of(std::move(document));
}

/// libtcod's fields of view from where the two members stand at moments all through the run, with the doors as they
/// are then.
double twoFieldsOfView(Simulation replay, int ticks)
{
    constexpr int mostMoments = 24;
    struct Moment {
        TcodMap map;
        std::array<Int2, 2> eyes;
    };
    std::vector<Moment> moments;
    for (int index = 0; index < mostMoments; ++index) {
        while (replay.tick() < ticks * index / mostMoments) {
            replay.advance();
        }
        const auto actors = replay.world().actors();
        moments.push_back(
            {tcodMapOf(replay.world().terrain()), {tileOf(actors[0].position), tileOf(actors[1].position)}});
    }
    const double seconds = bench::secondsPerCall([&] {
        for (const Moment& moment : moments) {
            for (const Int2 eye : moment.eyes) {
                bench::keep(TCOD_map_compute_fov(moment.map.get(), eye.x, eye.y, 0, true, FOV_SYMMETRIC_SHADOWCAST));
            }
        }
    });
    return seconds / mostMoments;
}

double meanTick(const Simulation& start, int& ticks)
{
    const double wholeRun = bench::secondsPerCall([&] {
        Simulation run = start.restarted();
        run.finish();
        ticks = run.tick();
    });
    return wholeRun / ticks;
}

template <typename Work> double secondsFor(const Work& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Each tick at its best of several runs, sorted.
std::vector<double> tickTimes(const Simulation& start, int ticks)
{
    std::vector<double> times(ticks, 1);
    for (int repeat = 0; repeat < 5; ++repeat) {
        Simulation run = start.restarted();
        for (double& time : times) {
            time = std::min(time, secondsFor([&] { run.advance(); }));
        }
    }
    std::ranges::sort(times);
    return times;
}

void cqbTick()
{
    const Simulation warehouse(test::example("cqb/warehouse"));
    int ticks = 0;
    const double mean = meanTick(warehouse, ticks);
    bench::compare(fmt::format("CQB warehouse, mean of {} ticks", ticks), mean,
                   {{"libtcod, two fields of view", twoFieldsOfView(warehouse, ticks)}}, 2);
    const std::vector<double> times = tickTimes(warehouse, ticks);
    if (const auto grid = roomsGrid()) {
        bench::compare("CQB warehouse, 99th percentile tick", times[ticks * 99 / 100],
                       {{"libtcod, a path on room-64-64-8", oneTcodPath(*grid)}}, 1);
    }
    bench::report("CQB warehouse, slowest tick", times.back());
    const double tenfold = meanTick(Simulation(tenWarehouses(longestRun)), ticks);
    bench::compare(fmt::format("CQB ten warehouses, mean of {} ticks", ticks), tenfold,
                   {{"1.5 times one warehouse's", 1.5 * mean}}, 1);
}

void cqbSeek()
{
    constexpr double tenMinutes = 600;
    const Value document = tenWarehouses(tenMinutes);
    const auto heapBytes = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = heapBytes();
    const auto recording =
        std::make_shared<const Recording>(*record(std::make_unique<Simulation>(document), [](double) { return true; }));
    const History history = historyOf(static_cast<const Simulation&>(recording->finished()));
    fmt::print("CQB ten-minute run: {} ticks, {:.1f} MB of history\n", history.lastTick(),
               (heapBytes() - before) / 1e6);
    Seeker seeker(recording);
    Random random(1);
    double slowest = 0;
    for (int seek = 0; seek < 1000; ++seek) {
        slowest = std::max(slowest, secondsFor([&] { bench::keep(seeker.seek(random.between(0, tenMinutes))); }));
    }
    bench::compare("CQB ten-minute run, slowest of 1,000 seeks", slowest, {{"a frame at 60 Hz", 1.0 / 60}}, 1);
}

} // namespace

PLAYBENCH_BENCHMARK(cqbGrids);
PLAYBENCH_BENCHMARK(cqbTick);
PLAYBENCH_BENCHMARK(cqbSeek);

} // namespace playbench::cqb
