#pragma once

#include "core/splat/burst.h"
#include "core/splat/paint/walk.h"

namespace playbench::splat {

/// A stamp that walked off an open edge still covers whatever part of it hangs back over the surface.
[[nodiscard]] Ellipse bodyOf(const Stamp& stamp, const WalkEnd& end);
/// A slim ellipse from a droplet's middle to the tip of its tail.
[[nodiscard]] Ellipse tailOf(const Stamp& stamp, const Ellipse& body);

/// On open floor, around a burst at the origin: the body, then the tail if it has one.
[[nodiscard]] std::vector<Ellipse> flatShapesOf(std::span<const Stamp> stamps);
/// No ink on open floor is farther from the burst.
[[nodiscard]] double flatReachOf(std::span<const Stamp> stamps);
/// In square metres, to about a thousandth.
[[nodiscard]] double flatAreaOf(std::span<const Stamp> stamps);

} // namespace playbench::splat
