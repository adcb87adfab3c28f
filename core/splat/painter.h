#pragma once

#include "core/splat/landing.h"
#include "core/splat/paint/folder.h"

namespace playbench::splat {

/// Paints bursts on one level. It holds only working memory, which it keeps from one burst to the next.
class Painter {
public:
    explicit Painter(const Level& level);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// The first stamp is the core. Returns false if the burst wrapped around so many edges that it was cut short.
    bool paint(Ink& ink, const BurstSite& site, std::span<const Stamp> stamps, Placement placement, int team);

private:
    void coverIsland(const Island& island);
    void coverStamps(const BurstSite& site, std::span<const Stamp> stamps, Placement placement, Budget& budget);

    const Level& m_level;
    Stencil m_stencil;
    Folder m_folder;
};

} // namespace playbench::splat
