#include "views/track/playtest.h"

#include "views/track/input_latency.h"

#include <QKeyEvent>

namespace playbench::track {
namespace {

bool differOnlyInVolumes(Document one, const Document& other)
{
    one.volumes = other.volumes;
    return Value::of(std::move(one)) == Value::of(other);
}

} // namespace

Playtest::Playtest(TrackPlayback& playback, TrackSound& sound, StarEditor& editor)
    : m_playback(playback), m_sound(sound), m_editor(editor)
{
    const Playhead* playhead = &playback.playhead();
    connect(playhead, &Playhead::moved, this, &Playtest::advance);
    connect(playhead, &Playhead::jumped, this, &Playtest::finish);
    connect(playhead, &Playhead::playingChanged, this, &Playtest::finish);
    connect(playhead, &Playhead::looped, this, [this, playhead] {
        if (m_judge) {
            begin(m_mode, playhead->loop()->from);
        }
    });
    connect(&playback, &TrackPlayback::trackChanged, this, [this] {
        if (m_judge && differOnlyInVolumes(m_judged, m_playback.constellation().document)) {
            m_judge->continueOn(m_playback.track());
        } else if (m_judge) {
            finish();
        }
    });
    connect(&playback, &TrackPlayback::trackGrew, this, [this] {
        if (m_judge) {
            m_judged = m_playback.constellation().document;
            m_judge->continueOn(m_playback.track());
        }
    });
}

void Playtest::start(Mode mode)
{
    constexpr double shortestCountIn = 1.5;
    constexpr double tappingRoom = 600;
    Playhead& playhead = m_playback.playhead();
    playhead.pause();
    m_playback.document().select({});
    const Track& track = m_playback.track();
    const bool isOver = playhead.time() >= track.endTime() && mode != Mode::Tapping;
    const double wanted = isOver ? track.startTime() : playhead.time();
    const double from = playhead.loop() && wanted >= playhead.loop()->to ? playhead.loop()->from : wanted;
    const Tick lastBeat = floorDivide(toTicks(track.tempo().beatAt(from)), ticksPerBeat);
    const Tick beats = std::max<Tick>(3, std::llround(shortestCountIn * track.tempo().pointAtTime(from).bpm / 60));
    const double origin = track.tempo().timeAt((lastBeat - beats) * ticksPerBeat);

    const bool needsRoom = mode == Mode::Tapping && m_playback.constellation().document.song.file.empty();
    m_playback.widenRange({origin, needsRoom ? from + tappingRoom : from});
    m_sound.setCountIn(from, mode == Mode::Tapping);
    playhead.seek(origin);
    playhead.play();
    begin(mode, from);
}

void Playtest::begin(Mode mode, double from)
{
    m_mode = mode;
    m_from = from;
    m_results = {.latency = inputLatency()};
    if (mode != Mode::Tapping) {
        m_judged = m_playback.constellation().document;
        m_judge.emplace(m_playback.track(), m_judged.judge, from);
    }
    Q_EMIT modeChanged();
    Q_EMIT resultsChanged();
}

void Playtest::finish()
{
    if (std::exchange(m_mode, Mode::Off) == Mode::Off) {
        return;
    }
    m_judge.reset();
    m_sound.setCountIn({}, false);
    m_playback.widenRange({});
    m_editor.tapIn(std::exchange(m_taps, {}));
    Q_EMIT modeChanged();
}

int Playtest::countIn() const
{
    const TempoMap& tempo = m_playback.track().tempo();
    const double beats = toBeats(toTicks(tempo.beatAt(m_from))) - tempo.beatAt(m_playback.time());
    return m_mode == Mode::Off ? 0 : std::max(0, static_cast<int>(std::ceil(beats)));
}

void Playtest::advance(double time)
{
    // A press that is still on its way must find its hit unjudged.
    constexpr double secondsOnTheWay = 0.15;
    if (m_mode == Mode::Autoplay) {
        m_judge->playPerfectlyTo(time);
    } else if (m_mode == Mode::Player) {
        m_judge->advanceTo(
            time - ((secondsOnTheWay + std::max(0.0, m_results.latency / 1000)) * m_playback.playhead().rate()));
    }
    takeJudgement();
}

void Playtest::useButton(const QKeyEvent& event)
{
    const Playhead& playhead = m_playback.playhead();
    const bool isPress = event.type() == QEvent::KeyPress;
    if (!playhead.isPlaying() || m_mode == Mode::Autoplay || (m_mode == Mode::Off && !isPress)) {
        return;
    }
    const double latency = m_mode == Mode::Off ? inputLatency() : m_results.latency;
    const double time = playhead.liveTime() - ((m_keyClock.secondsSince(event) + (latency / 1000)) * playhead.rate());
    if (m_mode == Mode::Tapping) {
        tap(isPress, time);
        return;
    }
    if (m_mode == Mode::Off) {
        begin(Mode::Player, time - (m_playback.constellation().document.judge.good / 1000));
    }
    isPress ? m_judge->press(time) : m_judge->release(time);
    takeJudgement();
}

void Playtest::tap(bool isPress, double time)
{
    // Keeping time during the count-in writes nothing.
    constexpr double earlyTolerance = 0.1;
    if (isPress && time > m_from - earlyTolerance) {
        m_taps.push_back({time, time});
    } else if (!isPress && !m_taps.empty() && m_taps.back().up == m_taps.back().down) {
        m_taps.back().up = time;
    }
}

void Playtest::takeJudgement()
{
    if (!m_judge || m_judge->score().grades == m_results.score.grades) {
        return;
    }
    m_results.score = m_judge->score();
    m_results.latest = m_judge->latest();
    if (m_mode == Mode::Player && m_results.latest->grade != Grade::Miss) {
        m_results.errors.push_back(1000 * m_results.latest->error / m_playback.playhead().rate());
    }
    Q_EMIT resultsChanged();
}

} // namespace playbench::track
