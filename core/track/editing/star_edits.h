#pragma once

#include "core/track/editing/splice.h"

/// Edits of whole stars. A change of length pushes the later stars along, as far as the next lock or phrase; locked
/// stars never move, so among them an edit overwrites or leaves a rest.
namespace playbench::track {

struct StarChange {
    std::optional<Ring> ring;
    std::optional<Kind> kind;
    std::optional<int> sweep; ///< 0 leaves it to the layout again.
    std::optional<double> rest;
    std::optional<double> hold;
};

void changeStars(Document& document, StarRange range, const StarChange& change);
/// Before the star at `index`, which may be one past the last. The stars' beats play no part.
void insertStars(Document& document, std::size_t index, std::span<const LockedStar> stars);
void deleteStars(Document& document, StarRange range);
[[nodiscard]] std::vector<LockedStar> copyStars(const Document& document, StarRange range);

void lockStars(Document& document, StarRange range);
/// Removes their locks and edits, so that the seed chooses them again.
void resetStars(Document& document, StarRange range);
/// Takes another seed. A track with locks also keeps its length in beats, so that none falls off its end.
void reroll(Document& document, std::uint32_t seed);

/// Frees the pinned sweeps that can have forced this star into a clash with an earlier one.
void freeSweepsBefore(Document& document, std::size_t star);
void growToLastLock(Document& document);
/// Ends the track with the last star that is done by then.
void endAt(Document& document, Tick tick);

} // namespace playbench::track
