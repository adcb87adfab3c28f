#include "core/cqb/simulation/simulation.h"
#include "tests/bench/bench.h"
#include "tests/support/documents.h"

#include <fmt/core.h>
#include <libtcod/fov.h>

namespace playbench::cqb {
namespace {

/// Rooms of seven tiles square on a 65 x 65 map, with a door in every wall and somebody in one room of three.
Value gridOfRooms()
{
    constexpr int pitch = 8;
    constexpr int side = (8 * pitch) + 1;
    std::vector<std::string> rows(side, std::string(side, '#'));
    for (int y = 1; y < side - 1; ++y) {
        for (int x = 1; x < side - 1; ++x) {
            const bool isWall = x % pitch == 0 || y % pitch == 0;
            const bool isDoor = x % pitch == pitch / 2 || y % pitch == pitch / 2;
            rows[y][x] = isWall ? (isDoor ? 'D' : '#') : '.';
        }
    }
    Document document;
    document.map = SharedList<std::string>(std::move(rows));
    document.squad = {{.at = {2, 2}}, {.at = {3, 3}}};
    for (int room = 1; room < 64; room += 3) {
        document.suspects.push_back(
            {.at = (Vec2(room % 8, room / 8) * 8.0) + Vec2(2, 6), .behaviour = static_cast<Behaviour>(room % 4 % 3)});
    }
    document.world.squadHealth = 100;
    document.timeLimit = 3600;
    document.orders = {Order()};
    return Value::of(std::move(document));
}

/// libtcod's fields of view from where the two members stand at moments all through the run, with the doors as they
/// are then.
double twoFieldsOfView(Simulation replay, int ticks)
{
    constexpr int mostMoments = 24;
    struct Moment {
        std::shared_ptr<TCOD_Map> map;
        std::array<Int2, 2> eyes;
    };
    std::vector<Moment> moments;
    for (int index = 0; index < mostMoments; ++index) {
        while (replay.tick() < ticks * index / mostMoments) {
            replay.advance();
        }
        const Terrain& terrain = replay.world().terrain();
        const Int2 size = terrain.plan().size();
        const std::shared_ptr<TCOD_Map> map(TCOD_map_new(size.x, size.y), TCOD_map_delete);
        for (int cell = 0; cell < size.x * size.y; ++cell) {
            const Int2 tile = terrain.plan().tileAt(cell);
            TCOD_map_set_properties(map.get(), tile.x, tile.y, !terrain.blocksSight(tile), terrain.isWalkable(tile));
        }
        const auto actors = replay.world().actors();
        moments.push_back({map, {tileOf(actors[0].position), tileOf(actors[1].position)}});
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

void compareTicks(std::string_view name, const Value& document)
{
    const Simulation start(document);
    int ticks = 0;
    const double wholeRun = bench::secondsPerCall([&] {
        Simulation run = start.restarted();
        run.finish();
        ticks = run.tick();
    });
    const Int2 size = start.sharedPlan()->size();
    bench::compare(fmt::format("CQB, mean of {} ticks: {}, {} x {}", ticks, name, size.x, size.y), wholeRun / ticks,
                   {{"libtcod, two fields of view", twoFieldsOfView(start, ticks)}}, 1);
}

void cqbTick()
{
    compareTicks("shooter inside", test::example("cqb/shooter-inside"));
    compareTicks("office floor", test::example("cqb/office"));
    compareTicks("64 rooms", gridOfRooms());
}

} // namespace

PLAYBENCH_BENCHMARK(cqbTick);

} // namespace playbench::cqb
