#pragma once

#include "core/track/star_grid.h"
#include "core/track/track.h"

namespace playbench::track {

/// A track with the index that finds its stars by place, and the clashes among them.
struct Constellation {
    explicit Constellation(const Document& from) : document(from), track(from) {}
    Constellation(const Constellation&) = delete;
    Constellation& operator=(const Constellation&) = delete;

    /// A longer version of an endless track, if play at `time` comes near its end; otherwise null.
    [[nodiscard]] std::shared_ptr<const Constellation> grownAheadOf(double time) const;

    Document document;
    Track track;
    StarGrid grid{track.stars()};
    std::vector<Clash> clashes = findClashes(track.stars(), grid);
};

} // namespace playbench::track
