#pragma once

#include <QElapsedTimer>
#include <QTimer>

namespace playbench {

/// The moment that all panels of a document show, in seconds.
class Playhead : public QObject {
    Q_OBJECT

public:
    Playhead();

    [[nodiscard]] double time() const { return m_time; }
    /// While playing, the time at this instant rather than at the last frame.
    [[nodiscard]] double liveTime() const;
    [[nodiscard]] double start() const { return m_start; }
    [[nodiscard]] double end() const { return m_end; }
    [[nodiscard]] double rate() const { return m_rate; }
    [[nodiscard]] bool isPlaying() const { return m_frames.isActive(); }

    /// The lab's view calls this with each result.
    void setRange(double start, double end);
    void setRate(double rate);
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

private:
    void advance();

    double m_time = 0;
    double m_start = 0;
    double m_end = 0;
    double m_rate = 1;
    QTimer m_frames;
    QElapsedTimer m_sinceLastMove;
};

} // namespace playbench
