#pragma once

#include "core/splat/geometry/flat.h"

#include <vector>

namespace playbench::splat {

/// The charts of a curved surface do not lie flat together: they miss by up to this share of their distance.
inline constexpr double layoutError = 0.02;

/// A crease or an open edge, laid out in the plane of a beam with the beam's source at the origin.
struct Barrier {
    Segment2 edge;
    int laidChart = 0; ///< Which of the beam's charts it belongs to.
    int seam = 0;
};

/// The directions counter-clockwise from `right` to `left`, less than half a turn, and what ends them.
struct Sector {
    Vec2 right{0};
    Vec2 left{0};
    int barrier = -1;
};

/// What can be seen from the origin: adjoining sectors, each up to its nearest barrier.
class Sight {
public:
    /// Looks between each two successive `directions`. With an `entry`, whatever is outside it is ignored.
    void open(std::initializer_list<Vec2> directions, const std::optional<HalfPlane>& entry);
    /// Only a barrier that has the origin on its left blocks the view.
    void add(const Barrier& barrier);
    /// Seals cracks between barriers and joins the sectors that share one.
    void tidy();

    [[nodiscard]] const std::vector<Sector>& sectors() const { return m_sectors; }
    [[nodiscard]] const Barrier& barrierOf(const Sector& sector) const { return m_barriers[sector.barrier]; }
    /// How far a sector reaches in a direction; the largest double if nothing ends it.
    [[nodiscard]] double depth(const Sector& sector, Vec2 direction) const;

private:
    [[nodiscard]] std::optional<Sector> partHiddenBy(const Segment2& edge, const Sector& sector) const;
    [[nodiscard]] bool isCrack(const Sector& before, const Sector& gap, const Sector& after) const;

    std::optional<HalfPlane> m_entry;
    std::vector<Barrier> m_barriers;
    std::vector<Sector> m_sectors;
};

} // namespace playbench::splat
