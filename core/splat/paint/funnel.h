#pragma once

#include "core/splat/geometry/flat.h"

namespace playbench::splat {

/// The shortest way from the origin through a row of gates, which runs straight on from its last bend.
struct Funnel {
    Vec2 bend{0};
    double travelled = 0; ///< As far as the bend.
    Segment2 opening;     ///< From the right to the left of what the gates since then let through.

    /// A gate runs from right to left, as seen by somebody who goes through it.
    [[nodiscard]] Funnel through(const Segment2& gate) const
    {
        const bool isOpen = opening.from == bend && opening.to == bend;
        const bool isTooFarLeft = turns(opening.to, gate.from) > 0;
        const bool isTooFarRight = turns(opening.from, gate.to) < 0;
        Funnel next{bend, travelled, gate};
        if (isTooFarLeft || isTooFarRight) {
            const bool isLeftNearer = glm::distance(opening.to, gate.from) < glm::distance(opening.from, gate.to);
            next.bendAt(isTooFarLeft && (!isTooFarRight || isLeftNearer) ? opening.to : opening.from);
        } else if (!isOpen) {
            next.opening = {turns(opening.from, gate.from) >= 0 ? gate.from : opening.from,
                            turns(opening.to, gate.to) <= 0 ? gate.to : opening.to};
        }
        if (next.turns(gate.from, gate.to) < 0) {
            // The gate is seen from behind, so the way goes round its nearer end.
            next.bendAt(glm::distance(next.bend, gate.from) < glm::distance(next.bend, gate.to) ? gate.from : gate.to);
            next.opening = {next.bend, next.bend};
        }
        return next;
    }

    [[nodiscard]] double lengthTo(Vec2 point) const
    {
        const Funnel last = through({point, point});
        return last.travelled + glm::distance(last.bend, point);
    }

private:
    /// Positive if `other` is to the left of `one`.
    [[nodiscard]] double turns(Vec2 one, Vec2 other) const { return cross(one - bend, other - bend); }

    void bendAt(Vec2 corner)
    {
        travelled += glm::distance(bend, corner);
        bend = corner;
    }
};

} // namespace playbench::splat
