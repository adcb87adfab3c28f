#pragma once

#include "core/formats/track/mixer.h"
#include "views/common/playhead.h"

#include <QThread>

namespace playbench::track {

/// Feeds the sound card from a thread of its own, so that a busy window causes no gap.
class SoundOutput {
public:
    SoundOutput();
    SoundOutput(const SoundOutput&) = delete;
    SoundOutput& operator=(const SoundOutput&) = delete;
    ~SoundOutput();

    void play(const Mix& mix, Pace pace, std::optional<Playhead::Loop> loop = {});
    /// Without a break.
    void changeMix(const Mix& mix);
    void stop();

    /// The moment of the song that is being heard, as if there were no loop. It never goes back.
    /// None when stopped, and when there is no device that works.
    [[nodiscard]] std::optional<double> heardTime() const;

private:
    struct Shared;
    class Feeder;

    std::unique_ptr<Shared> m_shared;
    QThread m_thread;
    Feeder* m_feeder = nullptr;
    Pace m_pace;
    mutable double m_heardSeconds = 0;
};

} // namespace playbench::track
