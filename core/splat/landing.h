#pragma once

#include "core/splat/burst.h"
#include "core/splat/paint/walk.h"

namespace playbench::splat {

/// Where a stamp comes to rest.
struct Landing {
    WalkEnd end;
    std::optional<HalfPlane> limit; ///< For a ray: the part of the face that is no higher than the ray started.
};

/// The place where one bomb bursts, and from which its stamps set out. Angle 0 is along its chart's x axis.
class BurstSite {
public:
    /// None if no face can take the bomb.
    [[nodiscard]] static std::optional<BurstSite> find(const Level& level, const Document& document, const Bomb& bomb);

    [[nodiscard]] const SurfacePoint& point() const { return m_point; }

    /// Takes a burst's stamps in their order. None if a ray flies off into the air.
    [[nodiscard]] std::optional<Landing> land(const Stamp& stamp);
    /// The corners of the stamp's way, from its start to where it lands or flies off.
    [[nodiscard]] std::vector<Vec3> wayOf(const Stamp& stamp) const;
    /// Where the stamp would be if the face went on for ever.
    [[nodiscard]] Vec3 aimOf(const Stamp& stamp) const;

private:
    /// The end of a walk that left the first chart, and met no crease.
    struct Foothold {
        Spot spot;
        Vec2 flat{0};    ///< Where it would be on open floor.
        Vec2 turn{1, 0}; ///< From directions on open floor to those of its chart.
    };

    BurstSite(const Level& level, const SurfacePoint& point, std::optional<double> rayHeight);

    [[nodiscard]] Vec3 normal() const { return m_level.facets()[m_point.facet].normal; }
    [[nodiscard]] Vec3 rayStart() const { return m_level.positionOf(m_spot) + (normal() * *m_rayHeight); }
    [[nodiscard]] Vec3 directionOf(const Stamp& stamp) const;
    [[nodiscard]] std::optional<WalkEnd> stepOn(Vec2 direction, double distance) const;
    [[nodiscard]] std::optional<Landing> landByRay(const Stamp& stamp) const;

    const Level& m_level;
    SurfacePoint m_point;
    Spot m_spot;
    std::optional<double> m_rayHeight; ///< None for the walk.
    std::optional<Foothold> m_foothold;
};

} // namespace playbench::splat
