#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <cmath>
#include <functional>
#include <optional>

namespace playbench {

/// The moment that all panels of a document show, in seconds.
class Playhead : public QObject {
    Q_OBJECT

public:
    /// Playing goes back to `from` when it reaches `to`.
    struct Loop {
        double from = 0;
        double to = 0;

        [[nodiscard]] double wrap(double time) const
        {
            return time < to ? time : from + std::fmod(time - from, to - from);
        }
    };
    /// The time that playing has reached, as if there were no loop; none when it has no better idea than a stopwatch.
    using Clock = std::function<std::optional<double>()>;

    Playhead();

    [[nodiscard]] double time() const { return m_time; }
    /// While playing, the time at this instant rather than at the last frame.
    [[nodiscard]] double liveTime() const;
    [[nodiscard]] double start() const { return m_start; }
    [[nodiscard]] double end() const { return m_end; }
    [[nodiscard]] double rate() const { return m_rate; }
    [[nodiscard]] bool isPlaying() const { return m_frames.isActive(); }

    [[nodiscard]] const std::optional<Loop>& loop() const { return m_loop; }

    /// The lab's view calls this with each result.
    void setRange(double start, double end);
    void setRate(double rate);
    void setLoop(std::optional<Loop> loop);
    /// For a lab with sound, whose clock is the sound card's.
    void setClock(Clock clock) { m_clock = std::move(clock); }
    /// Playing goes on from there.
    void seek(double time);
    /// From the start, if it is at the end.
    void play();
    void pause();

Q_SIGNALS:
    void moved(double time);
    /// Comes before `moved` when the move was not made by playing.
    void jumped();
    void playingChanged(bool isPlaying);
    void rangeChanged();
    /// The rate or the loop.
    void courseChanged();
    /// Comes before `moved`.
    void looped();

private:
    void advance();

    double m_time = 0;
    double m_start = 0;
    double m_end = 0;
    double m_rate = 1;
    std::optional<Loop> m_loop;
    Clock m_clock;
    QTimer m_frames;
    QElapsedTimer m_sinceLastMove;
};

} // namespace playbench
