#pragma once

#include "core/track/star_grid.h"
#include "core/track/track.h"

namespace playbench::track {

/// A track with the index that finds its stars by place, and the clashes among them.
struct Constellation {
    explicit Constellation(const Document& from) : document(from), track(from) {}
    Constellation(const Constellation&) = delete;
    Constellation& operator=(const Constellation&) = delete;

    Document document;
    Track track;
    StarGrid grid{track.stars()};
    std::vector<Clash> clashes = findClashes(track.stars(), grid);
};

} // namespace playbench::track
