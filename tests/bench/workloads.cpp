#include "tests/bench/workloads.h"

#include "core/base/json_writer.h"
#include "core/base/random.h"
#include "core/splat/document.h"
#include "core/track/track_document.h"
#include "tests/support/documents.h"

#include <fmt/core.h>

namespace playbench::bench {
namespace {

/// Every star is locked, as after an import.
Value chartOf(int stars)
{
    track::Document chart;
    chart.stars = stars;
    for (int star = 0; star < stars; ++star) {
        chart.locks.edit().push_back({.beat = static_cast<double>(star), .ring = track::Ring::Medium});
    }
    return Value::of(chart);
}

Value matchOf(int bombs)
{
    splat::Document match = test::example("splat/skate-yard").as<splat::Document>();
    match.bombs = {};
    Random random(7);
    for (int bomb = 0; bomb < bombs; ++bomb) {
        const double x = random.between(0, match.room->x);
        match.bombs.edit().push_back(
            {.time = bomb / 2.0, .at = {x, 0, random.between(0, match.room->z)}, .team = bomb % 2});
    }
    return Value::of(match);
}

/// Rooms on one side of a corridor, each with a door, a cabinet and, in every third, a suspect.
Value corridorOf(int rooms)
{
    constexpr int pitch = 7;
    const auto repeated = [rooms](const std::string& piece) {
        std::string row = "#";
        for (int room = 0; room < rooms; ++room) {
            row += piece;
        }
        row.back() = '#';
        return toJsonString(row);
    };
    std::string suspects;
    for (int room = 0; room < rooms; room += 3) {
        suspects +=
            fmt::format(R"({}{{"at": [{}, 1], "behaviour": "surrenders"}})", room > 0 ? "," : "", (room * pitch) + 2);
    }
    const std::string wall = repeated("#######");
    const std::string floor = repeated("......#");
    const std::string corridor = repeated(",,,,,,,");
    const std::string map = fmt::format("[{0},{1},{2},{1},{1},{3},{4},{4},{0}]", wall, floor, repeated(".....f#"),
                                        repeated("###D###"), corridor);
    return test::example("cqb/team-entry", {{"map", map},
                                            {"squad", R"([{"at": [1, 6]}, {"at": [2, 7]}])"},
                                            {"suspects", '[' + suspects + ']'},
                                            {"civilians", "[]"},
                                            {"expect", "[]"},
                                            {"orders", R"([{"do": "clear"}])"},
                                            {"timeLimit", "3600"}});
}

/// A street with balls of 20,480 triangles sunk into it, and three bombs for each.
Value streetOf(int balls)
{
    constexpr double pitch = 12;
    splat::Document street;
    street.room = Vec3(balls * pitch, 3, pitch);
    for (int ball = 0; ball < balls; ++ball) {
        const Vec3 foot((ball + 0.5) * pitch, 0, pitch / 2);
        street.spheres.edit().push_back({.at = foot + Vec3(0, 1.5, 0), .radius = 2, .detail = 5});
        for (const Vec3 offset : {Vec3(2, 0, 0), Vec3(0, 3.5, 0), Vec3(-4, 0, 3)}) {
            street.bombs.edit().push_back({.time = static_cast<double>(ball), .at = foot + offset, .team = ball % 2});
        }
    }
    return Value::of(street);
}

} // namespace

std::vector<Workload> allWorkloads()
{
    return {{"A chart of 500 stars", chartOf(500), {"bpm", "133"}, "wav"},
            {"A chart of 5,000 stars", chartOf(5000), {"bpm", "133"}, "wav"},
            {"A building of 10 rooms", corridorOf(10), {"doctrine.speed", "110"}, "tmx"},
            {"A building of 100 rooms", corridorOf(100), {"doctrine.speed", "110"}, "tmx"},
            {"A match of 300 bombs", matchOf(300), {"seed", "9"}, "level.glb"},
            {"A match of 3,000 bombs", matchOf(3000), {"seed", "9"}, "level.glb"},
            {"A level of 20,000 triangles", streetOf(1), {"spheres.0.radius", "2.1"}, "level.glb"},
            {"A level of 200,000 triangles", streetOf(10), {"spheres.0.radius", "2.1"}, "level.glb"}};
}

} // namespace playbench::bench
