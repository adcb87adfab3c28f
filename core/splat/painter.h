#pragma once

#include "core/splat/landing.h"
#include "core/splat/paint/folder.h"

namespace playbench::splat {

/// Turns bursts into texels on its stencil, for the caller to use up. It holds only working memory.
class Painter {
public:
    explicit Painter(const Level& level);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    Burst cover(const Document& document, const Bomb& bomb, std::uint32_t seed);
    /// Everything within the radius along the surface.
    void coverCircle(const SurfacePoint& centre, double radius);

    [[nodiscard]] Stencil& stencil() { return m_stencil; }

private:
    /// The first stamp is the core. Returns false if the burst was cut short.
    bool cover(BurstSite& site, std::span<const Stamp> stamps, Placement placement);
    void coverIsland(const Island& island);
    void coverStamps(BurstSite& site, std::span<const Stamp> stamps, Placement placement, Budget& budget);

    const Level& m_level;
    Stencil m_stencil;
    Folder m_folder;
};

} // namespace playbench::splat
