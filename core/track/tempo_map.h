#pragma once

#include "core/track/track_document.h"

namespace playbench::track {

struct TempoPoint {
    Tick tick = 0;
    double time = 0;
    double bpm = 0;

    [[nodiscard]] double timeAt(Tick later) const { return time + (toBeats(later - tick) * 60 / bpm); }
};

/// Turns beats into seconds from the start of the song, piece by piece. The first tempo also holds before its point.
class TempoMap {
public:
    /// Complete from the start, for an endless track too: its tempo stops rising.
    explicit TempoMap(const Document& document);

    [[nodiscard]] std::span<const TempoPoint> points() const { return m_points; }
    [[nodiscard]] const TempoPoint& pointAt(Tick tick) const;
    [[nodiscard]] double timeAt(Tick tick) const { return pointAt(tick).timeAt(tick); }
    [[nodiscard]] const TempoPoint& pointAtTime(double time) const;
    [[nodiscard]] double beatAt(double time) const;

private:
    void add(Tick tick, double bpm);
    void fixTimes(double offset);

    std::vector<TempoPoint> m_points;
};

} // namespace playbench::track
