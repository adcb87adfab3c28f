#pragma once

#include "core/track/chart.h"

/// What all edits of a chart are made of: changing some stars, and keeping the later ones what they were.
namespace playbench::track {

struct StarRange {
    std::size_t first = 0;
    std::size_t end = 0; ///< One past the last.

    [[nodiscard]] std::size_t size() const { return end - first; }
    [[nodiscard]] bool contains(std::size_t star) const { return star >= first && star < end; }
    [[nodiscard]] bool operator==(const StarRange& other) const = default;
};

/// How many stars arrive before the tick; at most one more than a track may have.
[[nodiscard]] std::size_t starsBefore(const Document& document, Tick tick);

/// A star and all that follow it, lifted out of a document while the stars before them change.
class Tail {
public:
    /// `first` is the star at that index.
    Tail(Document& document, std::size_t index, const ChartStar& first);

    /// Puts it back with its first star at this index, and sets the length of the track to match.
    void attach(Document& document, std::size_t index) const;
    /// The same, at the beat that it had.
    void attachOnItsBeat(Document& document) const { attach(document, starsBefore(document, m_first.arrive)); }

private:
    int m_index;
    int m_length;
    ChartStar m_first;
    std::vector<StarEdit> m_edits;
    std::vector<IdShift> m_shifts;
};

/// Locks `stars`, which follow each other, in the place of the range and of any later star that they reach into.
/// All other stars keep their beats: the last of the new ones rests until then. They must start where the range does,
/// unless that is the start of the track.
void overwriteStars(Document& document, StarRange range, std::vector<ChartStar> stars);

} // namespace playbench::track
