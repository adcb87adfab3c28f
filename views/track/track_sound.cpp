#include "views/track/track_sound.h"

namespace playbench::track {

TrackSound::TrackSound(TrackPlayback& playback, const LoadedSong& song) : m_playback(playback), m_song(song)
{
    Playhead& playhead = playback.playhead();
    playhead.setClock([this] { return m_output.heardTime(); });
    connect(&playhead, &Playhead::playingChanged, this, &TrackSound::restart);
    connect(&playhead, &Playhead::jumped, this, &TrackSound::restart);
    connect(&playhead, &Playhead::courseChanged, this, &TrackSound::restart);
    const auto remix = [this] { m_output.changeMix(mix()); };
    connect(&playback, &TrackPlayback::trackChanged, this, remix);
    connect(&playback, &TrackPlayback::trackGrew, this, remix);
    connect(&song, &LoadedSong::changed, this, remix);
}

TrackSound::~TrackSound()
{
    m_playback.playhead().setClock({});
}

void TrackSound::setCountIn(std::optional<double> end, bool mutesHits)
{
    m_countInEnd = end;
    m_mutesHits = mutesHits;
    m_output.changeMix(mix());
}

void TrackSound::switchMetronome()
{
    constexpr double usualVolume = 0.8;
    const double own = m_playback.constellation().document.volumes.metronome;
    const double whenOn = own > 0 ? own : usualVolume;
    m_metronome = {own, mix().volumes.metronome > 0 ? 0 : whenOn};
    m_output.changeMix(mix());
}

Mix TrackSound::mix() const
{
    Mix heard{.constellation = m_playback.shared(),
              .volumes = m_playback.constellation().document.volumes,
              .countInEnd = m_countInEnd};
    if (heard.volumes.metronome == m_metronome.first) {
        heard.volumes.metronome = m_metronome.second;
    }
    if (const auto& analysed = m_song.current()) {
        heard.song = {analysed, &analysed->song};
    }
    if (m_mutesHits) {
        heard.volumes.hits = 0;
        // The backing ends with the track, and tapping may go on past that.
        heard.countInEnd = heard.song ? m_countInEnd : std::numeric_limits<double>::infinity();
    }
    return heard;
}

void TrackSound::restart()
{
    const Playhead& playhead = m_playback.playhead();
    playhead.isPlaying() ? m_output.play(mix(), {playhead.time(), playhead.rate()}, playhead.loop()) : m_output.stop();
}

} // namespace playbench::track
