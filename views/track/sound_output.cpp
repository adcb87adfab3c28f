#include "views/track/sound_output.h"

#include <QAudioSink>
#include <QMediaDevices>

#include <mutex>

namespace playbench::track {

struct SoundOutput::Shared {
    std::mutex mutex;
    Mix mix;
    int request = 0; ///< Goes up with each play and stop.
    bool isSounding = false;
    double playedSeconds = 0;
    QElapsedTimer sincePlayedSeconds;
};

/// Lives in the sound thread.
class SoundOutput::Feeder : public QObject {
public:
    struct Request {
        int number = 0;
        QAudioDevice device;
        int sampleRate = 0;
        Pace pace;
        std::optional<Playhead::Loop> loop;
    };

    explicit Feeder(Shared& shared) : m_shared(shared), m_timer(this)
    {
        constexpr int feedMilliseconds = 4;
        m_timer.setInterval(feedMilliseconds);
        m_timer.setTimerType(Qt::PreciseTimer);
        connect(&m_timer, &QTimer::timeout, this, &Feeder::feed);
    }

    void start(const Request& request)
    {
        constexpr int bufferMicroseconds = 120'000;
        stop();
        m_request = request;
        if (!wantedMix()) {
            return;
        }
        QAudioFormat format;
        format.setSampleFormat(QAudioFormat::Int16);
        format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
        format.setSampleRate(request.sampleRate);
        if (!request.device.isFormatSupported(format)) {
            format.setSampleRate(request.device.preferredFormat().sampleRate());
        }
        if (!m_mixer || m_mixer->sampleRate() != format.sampleRate()) {
            m_mixer.emplace(format.sampleRate());
        }
        m_sink = std::make_unique<QAudioSink>(request.device, format);
        m_sink->setBufferSize(format.bytesForDuration(bufferMicroseconds));
        m_device = m_sink->start();
        m_frame = 0;
        m_pass = 0;
        m_sinceProgress.start();
        m_timer.start();
        feed();
    }

    void stop()
    {
        m_timer.stop();
        if (m_sink) {
            m_sink->reset();
        }
        m_sink.reset();
    }

private:
    /// None when a newer request has come.
    [[nodiscard]] std::optional<Mix> wantedMix() const
    {
        const std::scoped_lock lock(m_shared.mutex);
        return m_shared.request == m_request.number ? std::optional(m_shared.mix) : std::nullopt;
    }

    void feed()
    {
        constexpr int patienceMilliseconds = 3000;
        const auto mix = wantedMix();
        const bool works = m_device != nullptr && m_sink->state() != QAudio::StoppedState &&
                           !m_sinceProgress.hasExpired(patienceMilliseconds);
        if (mix && works) {
            write(*mix);
        }
        publish(works, works ? static_cast<double>(m_sink->processedUSecs()) * 1e-6 : 0);
        if (!mix || !works) {
            stop();
        }
    }

    /// Stops at the end of a loop; the next call goes on from its start.
    void write(const Mix& mix)
    {
        constexpr qint64 bytesPerFrame = Song::channels * sizeof(std::int16_t);
        Pace pace = m_request.pace;
        qint64 frames = m_sink->bytesFree() / bytesPerFrame;
        if (const auto& loop = m_request.loop) {
            pace.origin -= m_pass * (loop->to - loop->from);
            const qint64 left = m_mixer->frameAt(pace, loop->to) - m_frame;
            m_pass += left <= 0 ? 1 : 0;
            frames = std::min(frames, left);
        }
        if (frames > 0) {
            m_block.resize(frames * Song::channels);
            m_mixer->render(mix, pace, m_frame, m_block);
            m_frame += std::max<qint64>(
                           0, m_device->write(reinterpret_cast<const char*>(m_block.data()), frames * bytesPerFrame)) /
                       bytesPerFrame;
        }
    }

    void publish(bool works, double playedSeconds)
    {
        const std::scoped_lock lock(m_shared.mutex);
        if (m_shared.request != m_request.number) {
            return;
        }
        m_shared.isSounding = works;
        if (playedSeconds > m_shared.playedSeconds) {
            m_shared.playedSeconds = playedSeconds;
            m_shared.sincePlayedSeconds.start();
            m_sinceProgress.start();
        }
    }

    Shared& m_shared;
    Request m_request;
    QTimer m_timer;
    QElapsedTimer m_sinceProgress;
    std::optional<Mixer> m_mixer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_device = nullptr;
    std::vector<std::int16_t> m_block;
    qint64 m_frame = 0;
    int m_pass = 0;
};

SoundOutput::SoundOutput() : m_shared(std::make_unique<Shared>()) {}

SoundOutput::~SoundOutput()
{
    m_thread.quit();
    m_thread.wait();
}

void SoundOutput::play(const Mix& mix, Pace pace, std::optional<Playhead::Loop> loop)
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    stop();
    if (device.isNull()) {
        return;
    }
    if (m_feeder == nullptr) {
        m_feeder = new Feeder(*m_shared);
        m_feeder->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_feeder, &QObject::deleteLater);
        m_thread.start(QThread::TimeCriticalPriority);
    }
    m_pace = {loop ? loop->wrap(pace.origin) : pace.origin, pace.rate};
    m_heardSeconds = 0;
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->mix = mix;
    m_shared->isSounding = true;
    QMetaObject::invokeMethod(m_feeder,
                              [feeder = m_feeder, request = Feeder::Request{m_shared->request, device, mix.sampleRate(),
                                                                            m_pace, loop}] { feeder->start(request); });
}

void SoundOutput::changeMix(const Mix& mix)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->mix = mix;
}

/// The feeder notices by itself.
void SoundOutput::stop()
{
    const std::scoped_lock lock(m_shared->mutex);
    ++m_shared->request;
    m_shared->isSounding = false;
    m_shared->playedSeconds = 0;
    m_shared->sincePlayedSeconds.invalidate();
}

std::optional<double> SoundOutput::heardTime() const
{
    // Some systems report their position in steps, so a stopwatch bridges a short while.
    constexpr double longestBridge = 0.05;
    const std::scoped_lock lock(m_shared->mutex);
    if (!m_shared->isSounding) {
        return std::nullopt;
    }
    const QElapsedTimer& since = m_shared->sincePlayedSeconds;
    const double bridge =
        since.isValid() ? std::min(longestBridge, static_cast<double>(since.nsecsElapsed()) * 1e-9) : 0;
    m_heardSeconds = std::max(m_heardSeconds, m_shared->playedSeconds + bridge);
    return m_pace.origin + (m_heardSeconds * m_pace.rate);
}

} // namespace playbench::track
