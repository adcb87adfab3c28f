#include "views/splat/splat_playback.h"

#include "views/splat/teams.h"

namespace playbench::splat {

SplatPlayback::SplatPlayback(OpenDocument& document) : m_document(document)
{
    connect(&document, &OpenDocument::outcomeChanged, this, &SplatPlayback::takeOutcome);
    connect(&document, &OpenDocument::selectionChanged, this, &SplatPlayback::goToSelection);
    connect(&document.playhead(), &Playhead::moved, this, &SplatPlayback::seek);
    m_catchingUp.callOnTimeout(this, [this] { seek(m_document.playhead().time()); });
    takeOutcome();
}

void SplatPlayback::takeOutcome()
{
    Playhead& playhead = m_document.playhead();
    const bool wasAtEnd = playhead.time() >= playhead.end();
    m_recording = m_document.outcome().recording;
    m_seeker.emplace(m_recording);
    m_teams = teamsInPlay(finished().document());
    const std::size_t steps = finished().stepsTaken();
    const double end = (steps == 0 ? 0 : finished().bombOfStep(steps - 1).time) + pauseAfterLastBomb;
    const double time = wasAtEnd ? end : playhead.time();
    approach(time);
    Q_EMIT replaced();
    playhead.setRange(0, end);
    playhead.seek(time);
}

/// In a very long match the keyframes are far apart, so input gets a turn on the way from one.
void SplatPlayback::approach(double time)
{
    constexpr std::size_t mostBurstsAtOnce = 64;
    m_present = &static_cast<const SplatRun&>(m_seeker->seek(time, mostBurstsAtOnce));
    const auto next = m_present->nextStepTime();
    next && *next <= time ? m_catchingUp.start() : m_catchingUp.stop();
}

void SplatPlayback::seek(double time)
{
    approach(time);
    Q_EMIT moved();
}

void SplatPlayback::goToSelection()
{
    // A bomb that has just been thrown is at the playhead already, and is not in the outcome yet.
    if (const auto bomb = selectedBomb(); bomb && m_document.isOutcomeCurrent()) {
        m_document.playhead().seek(finished().document().bombs[*bomb].time);
    }
}

std::optional<std::size_t> SplatPlayback::selectedBomb() const
{
    const auto index = itemIndex("bombs", m_document.selection());
    return index && *index < m_document.value().as<Document>().bombs.size() ? index : std::nullopt;
}

std::optional<std::size_t> SplatPlayback::bombInFocus() const
{
    if (selectedBomb() || present().stepsTaken() == 0) {
        return selectedBomb();
    }
    const std::size_t last = present().schedule().bursts[present().stepsTaken() - 1];
    return last < m_document.value().as<Document>().bombs.size() ? std::optional(last) : std::nullopt;
}

void SplatPlayback::step(int direction)
{
    Playhead& playhead = m_document.playhead();
    const auto& bursts = finished().schedule().bursts;
    const auto timeOf = [this](std::size_t bomb) { return finished().document().bombs[bomb].time; };
    const auto later = std::ranges::upper_bound(bursts, playhead.time(), {}, timeOf);
    const auto notEarlier = std::ranges::lower_bound(bursts, playhead.time(), {}, timeOf);
    if (direction > 0 ? later == bursts.end() : notEarlier == bursts.begin()) {
        playhead.seek(direction > 0 ? playhead.end() : playhead.start());
        return;
    }
    const std::size_t bomb = direction > 0 ? *later : *(notEarlier - 1);
    playhead.seek(timeOf(bomb));
    m_document.select(itemPath("bombs", bomb));
}

} // namespace playbench::splat
