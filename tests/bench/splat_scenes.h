#pragma once

#include "core/base/random.h"
#include "core/splat/painter.h"
#include "tests/bench/bench.h"

namespace playbench::splat {

inline constexpr int imageSize = 2048;
inline constexpr int density = 64;
inline constexpr double bombRadius = 2.5;
inline constexpr int burstCount = 32;

inline std::shared_ptr<const Level> levelOf(const Document& document)
{
    return Level::build(Scenery::of(document, {}).value()).value();
}

inline Document openFloor(double side = static_cast<double>(imageSize) / density)
{
    Document document;
    document.room = Vec3(side, 0, side);
    document.texelsPerMetre = density;
    return document;
}

/// Scattered over the floor and overlapping, so that ink replaces ink.
inline std::vector<Bomb> scatteredBombs(double radius)
{
    Random random(1);
    std::vector<Bomb> bombs(burstCount, {.radius = radius});
    for (Bomb& bomb : bombs) {
        bomb.at = {random.between(7, 25), 0, random.between(7, 25)};
        bomb.seed = random.next();
    }
    return bombs;
}

/// The time for one burst. Teams take turns in a way that makes every call change the ink.
inline double secondsPerBurst(const std::function<void(int burst, int team)>& paint)
{
    int round = 0;
    const auto paintAll = [&] {
        ++round;
        for (int burst = 0; burst < burstCount; ++burst) {
            paint(burst, (round + burst) % 2);
        }
    };
    return bench::secondsPerCall(paintAll) / burstCount;
}

/// Each bomb lands on the surface first, as a thrown one does.
inline double secondsPerWholeBurst(const Document& document, std::vector<Bomb> bombs)
{
    const auto level = levelOf(document);
    for (Bomb& bomb : bombs) {
        bomb.at = level->nearest(bomb.at)->position;
    }
    Ink ink(level);
    Painter painter(*level);
    return secondsPerBurst([&](int burst, int team) {
        const Bomb& bomb = bombs[burst];
        bench::keep(painter.cover(document, bomb, *bomb.seed));
        painter.stencil().transferTo(ink, team);
        bench::keep(ink.shares());
    });
}

} // namespace playbench::splat
