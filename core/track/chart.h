#pragma once

#include "core/base/random.h"
#include "core/track/track_document.h"

namespace playbench::track {

/// A star's rhythm, before it has a place or a time.
struct ChartStar {
    int id = 0;
    Ring ring = Ring::Medium;
    Kind kind = Kind::Normal;
    std::int16_t pinnedSweep = 0; ///< 0 leaves it to the layout.
    Tick hold = 0;
    Tick rest = 0;

    /// From the arrival here to the arrival at the next star.
    [[nodiscard]] Tick length() const { return orbitTicksOf(ring) + hold + rest; }
};

/// The chart of a document, star by star and without an end, so that a longer track starts like a shorter one.
class ChartSource {
public:
    explicit ChartSource(const Document& document);

    /// Makes the next stars.
    void fill(std::span<ChartStar> stars);

private:
    /// Running totals of the chances, to compare with one draw.
    struct Odds {
        std::array<double, 2> rings{};
        std::array<double, 3> specials{};
    };

    [[nodiscard]] Odds oddsAt(int index) const;
    void draw(ChartStar& star);
    void applyEdit(ChartStar& star);

    Document m_document;
    Random m_rings;
    Random m_kinds;
    Odds m_odds;
    Tick m_hold;
    std::vector<StarEdit> m_editsLastFirst;
    int m_index = 0;
};

} // namespace playbench::track
