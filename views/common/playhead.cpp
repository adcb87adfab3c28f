#include "views/common/playhead.h"

#include <algorithm>

namespace playbench {

Playhead::Playhead()
{
    constexpr int frameMilliseconds = 16;
    m_frames.setInterval(frameMilliseconds);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &Playhead::advance);
}

double Playhead::liveTime() const
{
    const double elapsed = isPlaying() ? static_cast<double>(m_sinceLastMove.nsecsElapsed()) * 1e-9 : 0;
    return std::min(m_time + (elapsed * m_rate), m_end);
}

void Playhead::setRange(double start, double end)
{
    m_start = start;
    m_end = std::max(start, end);
    Q_EMIT rangeChanged();
    if (m_time < m_start || m_time > m_end) {
        seek(m_time);
    }
}

void Playhead::setRate(double rate)
{
    m_rate = rate;
}

void Playhead::seek(double time)
{
    m_time = std::clamp(time, m_start, m_end);
    m_sinceLastMove.start();
    Q_EMIT jumped();
    Q_EMIT moved(m_time);
}

void Playhead::play()
{
    if (isPlaying()) {
        return;
    }
    if (m_time >= m_end) {
        seek(m_start);
    }
    m_sinceLastMove.start();
    m_frames.start();
    Q_EMIT playingChanged(true);
}

void Playhead::pause()
{
    if (isPlaying()) {
        m_frames.stop();
        Q_EMIT playingChanged(false);
    }
}

void Playhead::advance()
{
    m_time = liveTime();
    m_sinceLastMove.start();
    Q_EMIT moved(m_time);
    if (m_time >= m_end) {
        pause();
    }
}

} // namespace playbench
