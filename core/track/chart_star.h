#pragma once

#include "core/track/star.h"

#include <optional>

namespace playbench::track {

/// A star's rhythm, before it has a place or a time.
struct ChartStar {
    Tick arrive = 0;
    Ring ring = Ring::Medium;
    Kind kind = Kind::Normal;
    Origin origin = Origin::Seed;
    char phrase = 0;
    std::int16_t pinnedSweep = 0; ///< 0 leaves it to the layout.
    /// With phrases on, the heading that draws their arch here, in steps of 30 degrees.
    std::optional<std::int8_t> course;
    Tick hold = 0;
    Tick rest = 0;
    /// Its place among the stars of the seed, or of its phrase. Inserting and deleting other stars leaves it alone.
    std::int64_t id = 0;
    std::uint64_t sweepDraw = 0;

    [[nodiscard]] Tick press() const { return arrive + orbitTicksOf(ring); }
    [[nodiscard]] Tick firstHit() const { return press() - (kind == Kind::Split ? twinLead : 0); }
    [[nodiscard]] Tick launch() const { return press() + hold; }
    /// The arrival at the next star.
    [[nodiscard]] Tick end() const { return launch() + rest; }

    /// Takes a chosen ring, kind or both. When the two disagree, a chosen ring stays.
    void choose(std::optional<Ring> chosenRing, std::optional<Kind> chosenKind, Tick holdIfHeld)
    {
        ring = chosenRing.value_or(ring);
        kind = chosenKind.value_or(kind);
        if (ring == Ring::Small && hasTwoHits(kind) && chosenRing) {
            kind = Kind::Normal;
        } else if (ring == Ring::Small && hasTwoHits(kind)) {
            ring = Ring::Medium;
        }
        hold = kind == Kind::BlackHole ? holdIfHeld : 0;
    }
};

} // namespace playbench::track
