#pragma once

#include "core/track/track.h"

namespace playbench::track {

/// Follows a track star by star. Its figures are averages over the last two seconds or so of the song's own time.
class DifficultyMeter {
public:
    /// Takes in the next star.
    void advance(const Track& track);

    /// Effort a second. A hit costs 1; a change of ring, a special and an off-beat each add to it.
    [[nodiscard]] double difficulty() const { return m_difficulty; }
    /// Hits a second.
    [[nodiscard]] double density() const { return m_density; }
    /// When the last star was left.
    [[nodiscard]] double time() const { return m_time; }
    [[nodiscard]] double mean() const { return m_sum / static_cast<double>(m_stars); }
    [[nodiscard]] double peak() const { return m_peak; }

private:
    std::size_t m_stars = 0;
    double m_time = 0;
    double m_difficulty = 0;
    double m_density = 0;
    double m_sum = 0;
    double m_peak = 0;
};

/// The hardest star of a passage that is far above the track's average.
struct Spike {
    std::size_t star = 0;
    double ratio = 0;
    std::size_t first = 0; ///< The first and last stars at which it is that far above.
    std::size_t last = 0;
};

[[nodiscard]] std::vector<Spike> findSpikes(const Track& track, std::size_t starCount);

/// The satellite's mean speed round a star, in track units a second.
[[nodiscard]] double orbitSpeed(const Track& track, std::size_t star);

} // namespace playbench::track
