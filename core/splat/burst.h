#pragma once

#include "core/splat/document.h"

namespace playbench::splat {

enum class Part : std::uint8_t { Core, Lobe, Finger, Droplet };
std::span<const Choice> choicesOf(Part);

/// One ellipse of a burst, as it would lie on open floor. Lengths are metres and angles are degrees.
struct Stamp {
    Part part = Part::Core;
    double angle = 0;
    double distance = 0;
    double rotation = 0; ///< The direction of its length, measured like `angle`.
    double length = 0;
    double width = 0;
    std::optional<double> impactAngle;
    double tail = 0; ///< How far a droplet's tail runs past its far end.
};

/// What became of one bomb.
struct Burst {
    enum class Outcome : std::uint8_t { Painted, FarFromSurface, NoSurface, CutShort };

    std::uint64_t hash = 0; ///< Of its stamps.
    Vec3 centre{0};
    double reach = 0; ///< None of its ink is farther from the centre.
    Outcome outcome = Outcome::Painted;
};

/// The stamps of one bomb. Each feature draws from its own random stream, so turning one off leaves the rest alone.
[[nodiscard]] std::vector<Stamp> makeBurst(const Document& document, std::uint32_t seed, double radius);

/// The law of size, before its scatter. Both are in radii.
[[nodiscard]] double dropletWidthAt(const BurstShape& shape, double distance);

[[nodiscard]] std::uint64_t hashOfBurst(std::span<const Stamp> stamps);

} // namespace playbench::splat
