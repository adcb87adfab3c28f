#include "core/splat/underfoot.h"

#include "core/splat/painter.h"

#include <numeric>

namespace playbench::splat {

Underfoot underfoot(const Ink& ink, Painter& painter, const SurfacePoint& point, double radius)
{
    std::optional<ByTeam<double>> shares;
    if (radius * ink.level().scenery().texelsPerMetre >= 0.5) {
        painter.coverCircle(point, radius);
        shares = ink.sharesAmong(painter.stencil().take());
    }
    Underfoot found{.shares = shares.value_or(ByTeam<double>())};
    if (!shares) {
        found.team = ink.teamAt(ink.level().spotOf(point));
        if (found.team) {
            found.shares[*found.team] = 1;
        }
        return found;
    }
    const auto leader = std::ranges::max_element(found.shares) - found.shares.begin();
    if (found.shares[leader] >= 1 - std::accumulate(found.shares.begin(), found.shares.end(), 0.0)) {
        found.team = static_cast<int>(leader);
    }
    return found;
}

} // namespace playbench::splat
