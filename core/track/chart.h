#pragma once

#include "core/track/star_dice.h"

namespace playbench::track {

/// The chart of a document, star by star and without an end, so that a longer track starts like a shorter one.
class ChartSource {
public:
    explicit ChartSource(const Document& document);

    /// Makes the next stars.
    void fill(std::span<ChartStar> stars);
    [[nodiscard]] ChartStar next();

private:
    /// The phrase that the next star is in.
    struct Phrase {
        Tick end = std::numeric_limits<Tick>::min();
        Tick cycle = 0; ///< Which pass through the form.
        /// For each letter that this pass has used, the star it began at. Its repeats keep those odds.
        std::array<std::optional<int>, 26> firstStars;
    };

    char enterPhrase();
    [[nodiscard]] const LockedStar* nextLock();
    void applyEdit(ChartStar& star);
    void endOnPhrase(ChartStar& star) const;

    Document m_document; ///< With its lists in playing order.
    StarDice m_dice;
    Phrase m_phrase;
    std::size_t m_edit = 0;
    std::size_t m_lock = 0;
    std::size_t m_shift = 0;
    int m_index = 0;
    std::int64_t m_id = 0;
    Tick m_tick;
};

/// The first stars.
[[nodiscard]] std::vector<ChartStar> chartOf(const Document& document, std::size_t count);

/// A lock's star, and a star's lock.
[[nodiscard]] ChartStar starOf(const LockedStar& lock, double holdBeats);
[[nodiscard]] LockedStar lockOf(const ChartStar& star);

} // namespace playbench::track
