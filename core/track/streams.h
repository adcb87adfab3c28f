#pragma once

#include <cstdint>

namespace playbench::track {

/// Separate random streams, so that a change of layout changes no timing and a change of specials no ring.
enum RandomStream : std::uint32_t { RingStream, KindStream, SweepStream };

} // namespace playbench::track
