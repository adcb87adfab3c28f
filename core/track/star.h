#pragma once

#include "core/base/type.h"
#include "core/base/vector.h"

#include <array>
#include <cmath>

namespace playbench::track {

/// Beats are whole ticks, so they add up exactly. This many holds triplets, MIDI's 960 and thousandths.
using Tick = std::int64_t;
inline constexpr Tick ticksPerBeat = 48000;

[[nodiscard]] inline Tick toTicks(double beats)
{
    return static_cast<Tick>(std::floor((beats * ticksPerBeat) + 0.5));
}

[[nodiscard]] constexpr double toBeats(Tick ticks)
{
    return static_cast<double>(ticks) / ticksPerBeat;
}

enum class Ring : std::uint8_t { Small, Medium, Large };
enum class Kind : std::uint8_t { Normal, Gravity, Split, BlackHole };
std::span<const Choice> choicesOf(Ring);
std::span<const Choice> choicesOf(Kind);

[[nodiscard]] inline double radiusOf(Ring ring)
{
    static constexpr std::array radii{0.55, 0.9, 1.35};
    return radii[static_cast<std::size_t>(ring)];
}

[[nodiscard]] constexpr Tick orbitTicksOf(Ring ring)
{
    return (ticksPerBeat / 2) << static_cast<unsigned>(ring);
}

/// Half a beat leaves no time to read a twin or to start a hold, so these kinds need a medium or large ring.
[[nodiscard]] constexpr bool hasTwoHits(Kind kind)
{
    return kind == Kind::Split || kind == Kind::BlackHole;
}

/// No two hits are nearer, except a press and its release.
inline constexpr Tick shortestOrbit = orbitTicksOf(Ring::Small);

/// Rounds down, for negative ticks too.
[[nodiscard]] constexpr Tick floorDivide(Tick ticks, Tick size)
{
    return (ticks / size) - (ticks % size < 0 ? 1 : 0);
}

/// Between the rings of one star and the next.
inline constexpr double ringGap = 0.42;
/// Two rings nearer than this clash.
inline constexpr double clearance = 0.25;
/// How far a split's twin runs ahead.
inline constexpr Tick twinLead = ticksPerBeat / 2;

[[nodiscard]] inline bool ringsClash(Vec2 a, Ring ringA, Vec2 b, Ring ringB)
{
    const double reach = radiusOf(ringA) + clearance + radiusOf(ringB);
    return dot(a - b, a - b) < reach * reach;
}

inline constexpr int sweepStep = 30;
inline constexpr int shortestSweep = 150;
inline constexpr int longestSweep = 300;

/// Where a star's rhythm comes from.
enum class Origin : std::uint8_t { Seed, Edit, Lock };

/// Angles are degrees, counter-clockwise, y up.
struct Star {
    Vec2 centre{0};
    std::int16_t entryAngle = 0;
    std::int16_t sweep = 0;
    Ring ring = Ring::Medium;
    Kind kind = Kind::Normal;
    Origin origin = Origin::Seed;
    char phrase = 0;       ///< The letter of the phrase that starts here, or 0.
    bool isPinned = false; ///< The designer chose the sweep.
    Tick arrive = 0;
    Tick launch = 0;

    [[nodiscard]] double radius() const { return radiusOf(ring); }
    [[nodiscard]] Tick press() const { return arrive + orbitTicksOf(ring); }
    /// The share of the sweep that is done after this share of the orbit's beats.
    [[nodiscard]] double progressAfter(double share) const { return kind == Kind::Gravity ? share * share : share; }
    /// The point on the ring at this share of the sweep: 0 is the entry and 1 the marker.
    [[nodiscard]] Vec2 pointAt(double progress) const;
};

enum class HitType : std::uint8_t { Tap, Press, Release };
std::span<const Choice> choicesOf(HitType);

struct Hit {
    int star = 0;
    HitType type = HitType::Tap;
    Tick tick = 0;
    double time = 0;
};

} // namespace playbench::track
