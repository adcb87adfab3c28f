#include "views/track/track_sound.h"

namespace playbench::track {

TrackSound::TrackSound(TrackPlayback& playback, const LoadedSong& song)
    : m_playback(playback), m_song(song), m_ownMetronome(playback.constellation().document.volumes.metronome)
{
    Playhead& playhead = playback.playhead();
    playhead.setClock([this] { return m_output.heardTime(); });
    connect(&playhead, &Playhead::playingChanged, this, &TrackSound::restart);
    connect(&playhead, &Playhead::jumped, this, &TrackSound::restart);
    connect(&playhead, &Playhead::courseChanged, this, &TrackSound::restart);
    const auto remix = [this] { m_output.changeMix(mix()); };
    connect(&playback, &TrackPlayback::trackChanged, this, [this, remix] {
        const double own = m_playback.constellation().document.volumes.metronome;
        if (std::exchange(m_ownMetronome, own) != own) {
            m_hasMetronome.reset();
        }
        remix();
    });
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
    m_hasMetronome = mix().volumes.metronome == 0;
    m_output.changeMix(mix());
}

Mix TrackSound::mix() const
{
    Mix heard{.constellation = m_playback.shared(),
              .volumes = m_playback.constellation().document.volumes,
              .countInEnd = m_countInEnd};
    if (m_hasMetronome) {
        constexpr double usualVolume = 0.8;
        const double whenOn = m_ownMetronome > 0 ? m_ownMetronome : usualVolume;
        heard.volumes.metronome = *m_hasMetronome ? whenOn : 0;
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
