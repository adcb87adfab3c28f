#pragma once

#include "core/track/layout.h"
#include "core/track/tempo_map.h"

namespace playbench::track {

/// The one timetable that the picture, the judge and the exports all read.
class Track {
public:
    /// Makes the document's `stars`.
    explicit Track(const Document& document);

    /// For endless play. Stars and hits that exist stay as they are.
    void extend(std::size_t moreStars);

    [[nodiscard]] std::span<const Star> stars() const { return m_stars; }
    /// In time order. A release follows its press directly.
    [[nodiscard]] std::span<const Hit> hits() const { return m_hits; }
    [[nodiscard]] const TempoMap& tempo() const { return m_tempo; }

    /// The points of the tempo map that the track reaches.
    [[nodiscard]] std::span<const TempoPoint> usedTempos() const
    {
        return {m_tempo.points().data(), &m_tempo.pointAt(m_hits.back().tick - 1) + 1};
    }

    [[nodiscard]] double arrivalTime(std::size_t star) const { return m_tempo.timeAt(m_stars[star].arrive); }
    [[nodiscard]] double startTime() const { return arrivalTime(0); }
    [[nodiscard]] double endTime() const { return m_hits.back().time; }
    /// The last star reached by this time; the first one before the start.
    [[nodiscard]] std::size_t starAt(double time) const;

private:
    void addToTimetable(std::span<const ChartStar> chart, std::size_t firstStar);

    ChartSource m_chart;
    std::vector<ChartStar> m_upcoming;
    Layout m_layout;
    TempoMap m_tempo;
    std::vector<Star> m_stars;
    std::vector<Hit> m_hits;
};

} // namespace playbench::track
