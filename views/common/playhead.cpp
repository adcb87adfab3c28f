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
    const auto played = isPlaying() && m_clock ? m_clock() : std::nullopt;
    const double time = played.value_or(m_time + (elapsed * m_rate));
    return std::min(m_loop && isPlaying() ? m_loop->wrap(time) : time, m_end);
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
    Q_EMIT courseChanged();
}

void Playhead::setLoop(std::optional<Loop> loop)
{
    m_loop = loop;
    Q_EMIT courseChanged();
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
    const double earlier = std::exchange(m_time, liveTime());
    m_sinceLastMove.start();
    if (m_loop && m_time < earlier) {
        Q_EMIT looped();
    }
    Q_EMIT moved(m_time);
    if (m_time >= m_end) {
        pause();
    }
}

} // namespace playbench
