#pragma once

#include "views/track/sound_output.h"
#include "views/track/track_playback.h"

namespace playbench::track {

/// Makes a track heard while its playhead plays, and the sound card that playhead's clock.
class TrackSound : public QObject {
    Q_OBJECT

public:
    TrackSound(TrackPlayback& playback, const LoadedSong& song);
    ~TrackSound() override;

    /// For a playtest, and for tapping in, when the old hits would mislead.
    void setCountIn(std::optional<double> end, bool mutesHits);
    /// An aid to listening: it outranks the document's metronome, and reaches neither the document nor its exports.
    void switchMetronome();
    [[nodiscard]] Mix mix() const;
    /// True while it plays with no sound device.
    [[nodiscard]] bool isSilent() const { return m_playback.playhead().isPlaying() && !m_output.heardTime(); }

private:
    void restart();

    TrackPlayback& m_playback;
    const LoadedSong& m_song;
    SoundOutput m_output;
    std::optional<double> m_countInEnd;
    bool m_mutesHits = false;
    double m_ownMetronome;              ///< The volume in the document.
    std::optional<bool> m_hasMetronome; ///< Holds until that volume changes.
};

} // namespace playbench::track
